import numpy as np
import pytest

from snippets.finance.black_scholes import price
from snippets.finance.greeks import Greeks, greeks, profit

OPTION = {"S": np.array([70, 100, 140]), "K": 105, "r": 0.04, "sigma": 0.3, "T": 1.5, "div": 0.02}


@pytest.mark.parametrize("put", [False, True])
def test_against_finite_differences(put):
    def moved(name, h):
        return price(**OPTION | {name: OPTION[name] + h}, put=put)

    def by(name):
        return (moved(name, 1e-5) - moved(name, -1e-5)) / 2e-5

    gamma = (moved("S", 0.01) - 2 * moved("S", 0) + moved("S", -0.01)) / 1e-4
    expected = Greeks(by("S"), gamma, by("sigma"), -by("T"), by("r"))
    np.testing.assert_allclose(greeks(**OPTION, put=put), expected, rtol=1e-6)


def test_profit_against_repricing():
    later = OPTION | {"S": OPTION["S"] + 0.5, "sigma": 0.3001, "T": 1.499}
    assert profit(greeks(**OPTION), 0.5, 1e-4, 1e-3) == pytest.approx(price(**later) - price(**OPTION), abs=1e-4)


@pytest.mark.parametrize("name", ["S", "K", "sigma", "T"])
def test_zero_is_refused(name):
    with pytest.raises(ValueError, match="> 0"):
        greeks(**OPTION | {name: 0})

import pytest
from sklearn.datasets import load_digits
from sklearn.naive_bayes import MultinomialNB

from snippets.learning.naive_bayes import fit, posterior


@pytest.mark.parametrize("alpha", [0.1, 1])
def test_digits_against_scikit_learn(alpha):
    X, y = load_digits(return_X_y=True)
    expected = MultinomialNB(alpha=alpha).fit(X[:500], y[:500]).predict_proba(X[500:600])
    assert posterior(fit(X[:500], y[:500], alpha), X[500:600]) == pytest.approx(expected)


def test_a_long_document_does_not_underflow():
    assert posterior(fit([[3, 1], [1, 3]], [0, 1]), [[50_001, 50_000]])[0] == pytest.approx([2 / 3, 1 / 3])


@pytest.mark.parametrize(("X", "alpha", "why"), [([[1], [-1]], 1, "counts"), ([[1], [2]], 0, "alpha")])
def test_arguments_outside_the_domain_are_refused(X, alpha, why):
    with pytest.raises(ValueError, match=why):
        fit(X, [0, 1], alpha)

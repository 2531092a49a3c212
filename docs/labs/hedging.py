# ---
# description: Delta-hedge a call along simulated paths, and compare the hedging error with what gamma and vega predict.
# keywords: [delta hedging, discrete hedging error, gamma scalping, P&L explain, realised volatility, lab, notebook]
# jupyter:
#   kernelspec: {display_name: Python 3, language: python, name: python3}
# ---

# %% [markdown]
# # Lab: hedging an option
#
# [Black-Scholes](../finance/black-scholes.md) says that an option, hedged continuously, has no risk. Nobody hedges
# continuously, or knows the volatility. How much risk is left, and do [the Greeks](../finance/greeks.md) predict it? The
# cells of a lab share their variables: run them in order.
#
# ## Buy a call and hedge it
#
# We buy a one-year call, struck at today's stock price of 100, at an implied volatility of 20%. At each of $n$ dates we
# adjust our position so that we are short delta shares. Cash earns 5%, and every profit is discounted to today. The stock
# drifts up at 10% a year, which the hedger is not told.

# %%
import matplotlib.pyplot as plt
import numpy as np

from snippets.finance.black_scholes import price
from snippets.finance.greeks import greeks

S0, K, r, sigma, T = 100, 100, 0.05, 0.2, 1
premium = price(S0, K, r, sigma, T)


def paths(n, realised=sigma, mu=0.1):
    """2,000 rows of stock prices, each at n + 1 dates."""
    z = np.random.default_rng(0).normal(size=(2000, n))
    steps = (mu - realised**2 / 2) * T / n + realised * (
        T / n
    ) ** 0.5 * z
    return S0 * np.exp(np.pad(steps.cumsum(axis=1), [(0, 0), (1, 0)]))


def hedge(S):
    """Each path's profit, and the profit that gamma predicts."""
    t, dt = np.linspace(0, T, S.shape[1], retstep=True)
    discount = np.exp(-r * t)
    g = greeks(S[:, :-1], K, r, sigma, T - t[:-1])
    option = discount[-1] * np.maximum(S[:, -1] - K, 0) - premium
    shares = -g.delta * np.diff(discount * S)
    surprise = np.diff(S) ** 2 - sigma**2 * S[:, :-1] ** 2 * dt
    predicted = discount[:-1] * g.gamma / 2 * surprise
    return option + shares.sum(axis=1), predicted.sum(axis=1)


S = paths(252)
daily, predicted = hedge(S)
naked = np.exp(-r * T) * np.maximum(S[:, -1] - K, 0) - premium
print(f"premium {premium:.2f}")
for name, x in ("no hedge", naked), ("daily hedge", daily):
    print(f"{name}: mean {x.mean():.2f}, deviation {x.std():.2f}")

# %% [markdown]
# The bare call is a bet on the drift, with a standard deviation larger than its price. The hedge removes the drift's profit,
# and nearly all of the risk.
#
# ## Gamma explains what is left
#
# Over one step, a hedged option earns half its gamma times the squared move, and pays for the squared move that the implied
# volatility expected. The function `hedge` adds up [those terms](../finance/greeks.md#the-profit-of-a-hedged-option) without
# ever looking at the payoff.

# %%
_, ax = plt.subplots()
ax.axline((0, 0), slope=1, color="C5", lw=1)
ax.plot(predicted[:300], daily[:300], ".", ms=3)
ax.set(xlabel="profit that gamma predicts", ylabel="actual profit")
plt.show()

print(f"correlation {np.corrcoef(predicted, daily)[0, 1]:.3f}")
print(f"unexplained deviation {(daily - predicted).std():.2f}")

# %% [markdown]
# Path by path, the error is the gamma term. The rest comes from higher derivatives, which matter when the stock is near the
# strike in the last few days.
#
# ## Four times the hedging, half the error
#
# Each of the $n$ steps adds an error of mean zero, whose size is proportional to $1/n$. Their variances add, so the total has
# a standard deviation proportional to $1/\sqrt{n}$. For an option near the money, a rule of thumb gives the constant: vega
# times the volatility, times $\sqrt{\pi / (4n)}$.

# %%
vega = greeks(S0, K, r, sigma, T).vega
print("hedges  measured  rule")
for n in 4, 16, 64, 256:
    rule = vega * sigma * np.sqrt(np.pi / (4 * n))
    print(f"{n:6}  {hedge(paths(n))[0].std():8.2f}  {rule:4.2f}")

# %% [markdown]
# The rule has a plain reading. A volatility measured from $n$ returns has a standard error of about $\sigma / \sqrt{2n}$, and
# vega turns an error in volatility into money. The factor is a little larger because gamma weights the days unequally.
#
# ## The wrong volatility
#
# Now let the stock move more, or less, than the 20% that we paid for and still hedge with. We also set its drift to the
# interest rate, since a wrong hedge leaves some exposure to it. Vega predicts the mean profit.

# %%
print("realised   mean  by vega  deviation")
for realised in 0.1, 0.15, 0.25, 0.3:
    S = paths(252, realised, mu=r)
    x, _ = hedge(S)
    by_vega = vega * (realised - sigma)
    print(f"{realised:8.0%}  {x.mean():5.2f}  {by_vega:7.2f}", end="")
    print(f"  {x.std():9.2f}")

_, ax = plt.subplots()
ax.plot(S[:400, -1], x[:400], ".", ms=3)
ax.axvline(K, color="C5", lw=1)
ax.set(xlabel="final stock price", ylabel="profit at 30% realised")
plt.show()

# %% [markdown]
# Vega gets the mean about right, but the risk has grown, and more frequent hedging will not remove it. Every path in the
# figure has the same volatility. Those that stay near the strike have a large gamma and earn most, and those that leave early
# earn little. A hedged option is a bet on the volatility *near the strike*.
#
# ## Try it
#
# - Charge 0.05% of the value of every share traded. How many hedges now give the best mean less one standard deviation?
# - At 30% realised, take the deltas at 30% too, but keep the premium. What happens to the spread of the final profit?
# - Make the stock fall by 15% on one random day. Does hedging more often help the seller of the call?

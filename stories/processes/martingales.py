"""Fair games, followed along every path or solved state by state."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

import numpy as np


def stopped_game(start: float) -> float:
    """Bet on eight fair tosses, raising the stake after a loss and leaving when 2 ahead; average over every path."""
    total = 0
    for tosses in product((-1, 1), repeat=8):
        gain, stake = 0, 1
        for toss in tosses:
            if gain < 2:
                gain, stake = gain + stake * toss, 1 if toss > 0 else stake + 2
        total += gain
    return start + total / 2**8


def quit_when_ahead() -> Fraction:
    """List three tosses, and leave at the first moment in profit."""
    walks = [np.cumsum(tosses).tolist() for tosses in product((-1, 1), repeat=3)]
    return Fraction(sum(1 if 1 in walk else walk[-1] for walk in walks), len(walks))


def doubling(n: int) -> Fraction:
    """Double the stake after each loss, for at most n rounds."""
    mean, alive, gain, stake = Fraction(0), Fraction(1), 0, 1
    for _ in range(n):
        alive /= 2
        mean += alive * (gain + stake)
        gain, stake = gain - stake, 2 * stake
    return mean + alive * gain


def rounds_to_exit(a: int, b: int) -> float:
    """Solve the equations for the time that a fair walk from 0 takes to reach -a or b."""
    n = a + b - 1
    return np.linalg.solve(np.eye(n) - (np.eye(n, k=1) + np.eye(n, k=-1)) / 2, np.ones(n))[a - 1]


def ever_down(c: int) -> float:
    """Gain 1 six times in seven and otherwise lose 2; solve for ever being c down, before 100 up."""
    n = c + 99
    falls = np.arange(n) < 2
    return np.linalg.solve(np.eye(n) - (6 * np.eye(n, k=1) + np.eye(n, k=-2)) / 7, falls / 7)[c - 1]


def total_until_a_six() -> float:
    """Add up what each roll brings in, as long as no six has come."""
    total, alive = 0.0, 1.0
    for _ in range(300):
        total += sum(alive * face / 6 for face in range(1, 7))
        alive -= alive / 6
    return total


@cache
def next_card(r: int, b: int) -> Fraction:
    """At every state of the pack, take the better of calling now and seeing one more card."""
    now = Fraction(r, r + b)
    if not r or not b:
        return now
    return max(now, now * next_card(r - 1, b) + (1 - now) * next_card(r, b - 1))


def _urn(red: int, blue: int, added: int, n: int) -> dict[int, Fraction]:
    """The distribution of the number of reds in n draws."""
    states = {0: Fraction(1)}
    for draws in range(n):
        after = dict.fromkeys(range(draws + 2), Fraction(0))
        for k, p in states.items():
            share = Fraction(red + added * k, red + blue + added * draws)
            after[k + 1] += p * share
            after[k] += p * (1 - share)
        states = after
    return states


def reds_drawn(k: int, n: int) -> Fraction:
    """Follow the urn from one ball of each colour, through n draws."""
    return _urn(1, 1, 1, n)[k]


def tenth_ball() -> Fraction:
    """Follow 2 red and 3 blue through nine draws that each add 4, and draw once more."""
    return sum((p * Fraction(2 + 4 * k, 5 + 4 * 9) for k, p in _urn(2, 3, 4, 9).items()), Fraction(0))


def opinion_wins() -> float:
    """Let one of ten people copy another, again and again, from three who prefer tea."""
    P = np.zeros((11, 11))
    for k, (listener, speaker) in product(range(11), product(range(10), repeat=2)):
        P[k, k + (speaker < k) - (listener < k)] += (listener != speaker) / 90
    return np.linalg.solve(np.eye(9) - P[1:10, 1:10], P[1:10, 10])[2]


def three_players() -> float:
    """Solve the equations of every division of 12 coins in which nobody is broke."""
    states = [s for s in product(range(1, 11), repeat=3) if sum(s) == 12]
    P = np.zeros((len(states), len(states)))
    for i, state in enumerate(states):
        moves = Counter(tuple(np.add(state, move)) for move in product((-1, 0, 1), repeat=3) if len(set(move)) == 3)
        P[i] = [moves[other] / moves.total() for other in states]
    return np.linalg.solve(np.eye(len(P)) - P, np.ones(len(P)))[states.index((3, 4, 5))]

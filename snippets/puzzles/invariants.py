"""Strategies that rest on an invariant, tried on every case."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate, product


def calls(hats: Sequence[int], k: int) -> list[int]:
    """What a queue calls, from the back, in hats of colours 0..k-1.

    >>> calls([1, 2, 0, 2], k=3)
    [1, 2, 0, 2]
    >>> calls([0, 2, 0, 2], k=3)
    [1, 2, 0, 2]
    """
    if k % 1 or not all(0 <= h < k and h % 1 == 0 for h in hats):
        raise ValueError("need whole numbers 0 <= hat < k")
    hats, k = [int(hat) for hat in hats], int(k)
    said, seen, heard = [], sum(hats), 0
    for i, hat in enumerate(hats):
        seen -= hat  # the hats ahead, and no others
        call = (seen if i == 0 else heard - seen) % k
        heard = call if i == 0 else heard - call
        said.append(call)
    return said


def start(fuel: Sequence[float], cost: Sequence[float]) -> int:
    """A station from which an empty car can go round the circuit.

    Station i holds fuel[i], and the road to the next takes cost[i].
    Numbers count as they print, so 0.1 + 0.2 just covers 0.3.

    >>> start(fuel=[1, 5, 2, 4], cost=[3, 2, 6, 1])
    3
    """
    gains = [
        Fraction(str(f)) - Fraction(str(c))
        for f, c in zip(fuel, cost, strict=True)
    ]
    if not gains or sum(gains) < 0:
        raise ValueError("need a station, and enough fuel for a lap")
    level = list(accumulate(gains[:-1], initial=Fraction(0)))
    return level.index(min(level))


def block(numbers: Sequence[int]) -> tuple[int, int]:
    """i < j such that len(numbers) divides sum(numbers[i:j]).

    >>> block([3, 4, 2, 7, 1])
    (2, 5)
    """
    if len(numbers) == 0 or any(x % 1 for x in numbers):
        raise ValueError("need one whole number or more")
    first: dict[int, int] = {}  # where each remainder first came
    for j, total in enumerate(accumulate(map(int, numbers), initial=0)):
        i = first.setdefault(total % len(numbers), j)
        if i < j:
            break
    return i, j


if __name__ == "__main__":
    queues = [list(hats) for hats in product(range(3), repeat=7)]
    saved = sum(calls(hats, 3)[1:] == hats[1:] for hats in queues)
    print(f"all but the first are right in {saved} of {len(queues)}")

    circuits = [f for f in product(range(7), repeat=4) if sum(f) == 6]
    cost, laps = [1, 2, 0, 3], 0
    for fuel in circuits:
        s = start(fuel, cost)
        legs = [fuel[i % 4] - cost[i % 4] for i in range(s, s + 4)]
        laps += min(accumulate(legs)) >= 0
    print(f"the car gets round in {laps} of {len(circuits)}")

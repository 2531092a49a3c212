"""Best play for pirates, Nim, eggs and a balance."""

import math
from collections.abc import Sequence
from functools import reduce
from itertools import pairwise, product
from operator import ne, xor


def pirates(n: int, coins: int) -> list[int]:
    """The split that passes with half the votes, most senior first.

    >>> pirates(3, coins=100)
    [99, 0, 1]
    """
    n, coins = _counts(n, coins)
    if not 1 <= n <= 2 * coins + 1:
        raise ValueError("need 1 <= n <= 2 * coins + 1")
    split = [coins]
    for crew in range(2, n + 1):
        # A vote costs one coin more than its owner would get next.
        by_price = sorted(range(crew - 1), key=split.__getitem__)
        offer = [0] * (crew - 1)
        for i in by_price[: (crew - 1) // 2]:
            offer[i] = split[i] + 1
        split = [coins - sum(offer), *offer]
    return split


def nim_move(heaps: Sequence[int]) -> list[int] | None:
    """The heaps after a winning move, or None if there is none.

    >>> nim_move([3, 4, 5]), nim_move([1, 2, 3])
    ([1, 4, 5], None)
    """
    heaps = _counts(*heaps)
    s = reduce(xor, heaps, 0)
    for i, heap in enumerate(heaps):
        if heap ^ s < heap:
            return [*heaps[:i], heap ^ s, *heaps[i + 1 :]]
    return None


def drops(floors: int, eggs: int) -> int:
    """The fewest drops that always find the highest safe floor.

    >>> drops(10, eggs=2)
    4
    """
    floors, eggs = _counts(floors, eggs)
    if eggs == 0:
        raise ValueError("need an egg")
    eggs = min(eggs, floors.bit_length())  # enough to bisect
    too_few, enough = -1, floors
    while enough - too_few > 1:
        d = (too_few + enough) // 2
        if sum(math.comb(d, i + 1) for i in range(eggs)) >= floors:
            enough = d
        else:
            too_few = d
    return enough


def weighing_plan(w: int) -> list[tuple[int, ...]]:
    """For each of (3**w - 3) / 2 coins, its place in w weighings:
    1 is the left pan, -1 the right, and 0 neither.

    The scale follows the row of a heavy coin, and does the opposite
    for a light one. No two rows are equal or opposite.

    >>> weighing_plan(2)
    [(-1, 0), (0, 1), (1, -1)]
    """
    (w,) = _counts(w)
    plan = []
    for row in product((-1, 0, 1), repeat=w):
        changes = [(b - a) % 3 for a, b in pairwise(row) if a != b]
        if changes[:1] == [1]:
            plan.append(row)
    return plan


def _counts(*numbers: int) -> list[int]:
    if not all(x >= 0 and x % 1 == 0 for x in numbers):
        raise ValueError("need whole numbers >= 0")
    return [int(x) for x in numbers]


if __name__ == "__main__":
    print("five pirates:", pirates(5, 100))
    print("two eggs, 100 floors:", drops(100, 2), "drops")

    lost: list[tuple[int, ...]] = []  # no move leads to another
    games = list(product(range(8), repeat=3))
    for game in games:
        if all(sum(map(ne, game, smaller)) > 1 for smaller in lost):
            lost.append(game)
    agree = sum((nim_move(g) is None) == (g in lost) for g in games)
    print(f"Nim: the rule and a search agree on {agree} of 512 games")

    plan = weighing_plan(3)
    for pans in zip(*plan, strict=True):
        left = [i for i, pan in enumerate(pans, 1) if pan == 1]
        right = [i for i, pan in enumerate(pans, 1) if pan == -1]
        print("weigh", left, "against", right)
    tilts = {tuple(s * x for x in r) for r in plan for s in (1, -1)}
    print(f"{2 * len(plan)} cases give {len(tilts)} different results")

"""Games solved by searching every line of play."""

from functools import cache
from itertools import combinations, count


def take_away(n: int, m: int) -> int:
    """Take 1 to m of n counters in turn: 1 if the first player can take the last, and 0 if not."""
    wins = [False]
    for left in range(1, n + 1):
        wins.append(any(not wins[left - take] for take in range(1, min(m, left) + 1)))
    return int(wins[n])


@cache
def nim(a: int, b: int, c: int) -> int:
    """Try every move from three heaps: 1 if the player to move can take the last counter, and 0 if not."""
    after = [(x, b, c) for x in range(a)] + [(a, x, c) for x in range(b)] + [(a, b, x) for x in range(c)]
    return int(any(not nim(*heaps) for heaps in after))


def senior_pirate(n: int, strict: bool = False) -> int:
    """Let each captain try every set of voters, from the last pirate up: what the first keeps of 100 coins."""
    split = [100]  # -1 is a pirate thrown overboard
    for crew in range(2, n + 1):
        votes = crew // 2 + 1 if strict else (crew + 1) // 2
        offers = [
            [coins + 1 if i in voters else 0 for i, coins in enumerate(split)]
            for voters in combinations(range(crew - 1), votes - 1)
        ]
        cheapest = min(offers, key=sum)
        split = [100 - sum(cheapest), *cheapest] if sum(cheapest) <= 100 else [-1, *split]
    return split[0]


def strict_pirates() -> int:
    """Five pirates, where a plan needs more than half of the votes."""
    return senior_pirate(5, strict=True)


@cache
def fewest_drops(floors: int, eggs: int) -> int:
    """Try every floor for the next drop, and suppose the worse result."""
    if floors == 0 or eggs == 1:
        return floors
    return 1 + min(max(fewest_drops(f - 1, eggs - 1), fewest_drops(floors - f, eggs)) for f in range(1, floors + 1))


def most_floors(d: int, k: int) -> int:
    """Raise the building until k eggs need more than d drops."""
    return next(floors for floors in count() if fewest_drops(floors + 1, k) > d)


@cache
def heavy_coin(n: int) -> int:
    """Try every number of coins a pan, to find one heavy coin among n in the fewest weighings."""
    if n <= 1:
        return 0
    return 1 + min(max(heavy_coin(pan), heavy_coin(n - 2 * pan)) for pan in range(1, n // 2 + 1))


def race_to_fifty() -> int:
    """Mark the totals that win for whoever calls them, from 50 down, and find the one first call among them."""
    winning = {50}
    for total in range(49, 0, -1):
        if not any(total + step in winning for step in range(1, 11)):
            winning.add(total)
    (call,) = winning & set(range(1, 11))
    return call


def nim_counters_to_take() -> int:
    """Try every move from heaps of 7, 9 and 12, and see that just one wins."""
    (take,) = [
        t
        for t in range(1, 13)
        for heaps in ((7 - t, 9, 12), (7, 9 - t, 12), (7, 9, 12 - t))
        if min(heaps) >= 0 and not nim(*heaps)
    ]
    return take


def one_three_or_four() -> int:
    """Count the heaps of 1 to 100 from which taking 1, 3 or 4 loses."""
    losing = {0}
    for heap in range(1, 101):
        if not any(heap - take in losing for take in (1, 3, 4)):
            losing.add(heap)
    return len(losing - {0})


def fewest_strips() -> int:
    """Add strips until two rounds tell 1,000 bottles apart, following each set of strips that a round can use up."""

    def bottles(strips: int, rounds: int) -> int:
        if rounds == 0:
            return 1
        return sum(bottles(strips - used.bit_count(), rounds - 1) for used in range(2**strips))

    return next(strips for strips in count() if bottles(strips, 2) >= 1000)

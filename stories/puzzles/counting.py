"""Things counted by listing them."""

from fractions import Fraction
from itertools import accumulate, combinations, permutations, product
from statistics import fmean


def ordered_choices(n: int, k: int) -> int:
    """List the rows of k different things out of n."""
    return sum(1 for _ in permutations(range(n), k))


def subsets(n: int, k: int) -> int:
    """List the rows of k different things out of n, and forget their order."""
    return len({frozenset(row) for row in permutations(range(n), k)})


def shares(n: int, k: int) -> int:
    """Hand out n like coins to k people, one coin at a time, and count the different results."""
    results = {(0,) * k}
    for _ in range(n):
        results = {(*held[:i], held[i] + 1, *held[i + 1 :]) for held in results for i in range(k)}
    return len(results)


def marked_in_sample(N: int, K: int, n: int, k: int) -> float:
    """Look at every sample of n out of N things, of which the first K are marked."""
    return fmean(sum(thing < K for thing in sample) == k for sample in combinations(range(N), n))


def poker_hand(shape: list[int]) -> Fraction:
    """Deal five cards one by one, and find how often the ranks come in groups of these sizes."""

    def deal(hand: list[int]) -> Fraction:
        if sum(hand) == 5:
            return Fraction(sorted(hand) == sorted(shape))
        new_rank = 4 * (13 - len(hand)) * deal([*hand, 1])
        old_ranks = sum((4 - held) * deal([*hand[:i], held + 1, *hand[i + 1 :]]) for i, held in enumerate(hand))
        return (new_rank + old_ranks) / (52 - sum(hand))

    return deal([])


def full_house() -> Fraction:
    """Deal five cards, and look for three of one rank and two of another."""
    return poker_hand([3, 2])


def two_pairs() -> Fraction:
    """Deal five cards, and look for two pairs and an odd card."""
    return poker_hand([2, 2, 1])


def no_own_hat(n: int) -> float:
    """Hand back n hats in every order."""
    return fmean(all(hat != guest for guest, hat in enumerate(hats)) for hats in permutations(range(n)))


def four_dice_total_fourteen() -> int:
    """List the throws of four dice."""
    return sum(sum(throw) == 14 for throw in product(range(1, 7), repeat=4))


def paths(a: int, b: int) -> int:
    """List the walks of a + b steps, and keep those with a up and b down."""
    return sum(sum(steps) == a - b for steps in product((1, -1), repeat=a + b))


def paths_never_below(n: int) -> int:
    """List the walks of 2n steps, and keep those that end at zero and never go below it."""
    return sum(sum(steps) == 0 and min(accumulate(steps)) >= 0 for steps in product((1, -1), repeat=2 * n))


def bananas() -> int:
    """Write the letters in every order, and count the different words."""
    return len(set(permutations("BANANAS")))


def four_funds() -> int:
    """Try every amount of at least 2 for each of four funds."""
    return sum(sum(amounts) == 20 for amounts in product(range(2, 15), repeat=4))


def locks() -> int:
    """Fit a lock against each largest group that is shut out, and see that just the majorities can open them all."""
    people = set(range(11))
    groups = [set(group) for size in range(12) for group in combinations(people, size)]
    shut_out = [group for group in groups if 2 * len(group) < 11]
    largest = [group for group in shut_out if all(2 * len(group | {other}) > 11 for other in people - group)]
    keyholders = [people - group for group in largest]
    assert all(all(group & holders for holders in keyholders) == (2 * len(group) > 11) for group in groups)
    return len(keyholders)


def couples_apart() -> float:
    """Seat four couples in a row in every order."""
    rows = set(permutations("AABBCCDD"))
    return fmean(all(row[i] != row[i + 1] for i in range(7)) for row in rows)


def always_ahead() -> float:
    """Count 7 votes for one side and 4 for the other in every order."""
    counts = [votes for votes in product((1, -1), repeat=11) if votes.count(1) == 7]
    return fmean(min(accumulate(votes)) > 0 for votes in counts)

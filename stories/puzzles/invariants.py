"""Puzzles settled by trying every move or every case."""

from functools import cache
from itertools import combinations, count, product


def open_lockers(n: int) -> int:
    """Walk past n lockers n times, and switch every kth on pass k."""
    opened: set[int] = set()
    for k in range(1, n + 1):
        opened ^= set(range(k, n + 1, k))
    return len(opened)


def sure_to_be_right(n: int, k: int) -> int:
    """Play the sum strategy on every queue of n hats in k colours, and take the fewest right calls."""
    scores = []
    for hats in product(range(k), repeat=n):
        said = [sum(hats[1:]) % k]
        for i in range(1, n):
            said.append(next(c for c in range(k) if (sum(said[1:]) + c + sum(hats[i + 1 :])) % k == said[0]))
        scores.append(sum(call == hat for call, hat in zip(said, hats, strict=True)))
    return min(scores)


def fullest_box(n: int, k: int) -> int:
    """Put n things in k boxes in every way, and find the least that the fullest box holds."""
    return min(max(map(boxes.count, range(k))) for boxes in product(range(k), repeat=n))


def last_number_is_odd(n: int) -> int:
    """Replace two of 1, ..., n by their difference in every way, until one is left: its remainder by 2."""
    boards = {tuple(range(1, n + 1))}
    for size in range(n, 1, -1):
        boards = {
            tuple(sorted([*b[:i], *b[i + 1 : j], *b[j + 1 :], b[j] - b[i]]))
            for b in boards
            for i, j in combinations(range(size), 2)
        }
    (remainder,) = {last % 2 for (last,) in boards}
    return remainder


def most_dominoes() -> int:
    """Lay dominoes in every way on a chessboard without two opposite corners, and find the most that fit."""

    @cache
    def lay(free: frozenset[tuple[int, int]]) -> int:
        if not free:
            return 0
        row, column = first = min(free)
        partners = free & {(row + 1, column), (row, column + 1)}
        return max([lay(free - {first}), *(1 + lay(free - {first, other}) for other in partners)])

    return lay(frozenset((row, column) for row in range(8) for column in range(8)) - {(0, 0), (7, 7)})


def chocolate() -> int:
    """Snap a 6 by 8 bar in every way, and find the fewest snaps."""

    @cache
    def snaps(a: int, b: int) -> int:
        across = [1 + snaps(i, b) + snaps(a - i, b) for i in range(1, a)]
        along = [1 + snaps(a, j) + snaps(a, b - j) for j in range(1, b)]
        return min(across + along, default=0)

    return snaps(6, 8)


def socks() -> int:
    """Try ever larger handfuls of three colours, until every one holds four pairs."""
    for size in count():
        handfuls = [(a, b, size - a - b) for a in range(size + 1) for b in range(size - a + 1)]
        if all(sum(colour // 2 for colour in handful) >= 4 for handful in handfuls):
            break
    return size


def blackboard() -> int:
    """Replace two of 1, ..., 6 by a + b + ab in every order, and see that one number results."""
    boards = {tuple(range(1, 7))}
    for size in range(6, 1, -1):
        boards = {
            (*b[:i], *b[i + 1 : j], *b[j + 1 :], b[i] + b[j] + b[i] * b[j])
            for b in boards
            for i, j in combinations(range(size), 2)
        }
    ((last,),) = boards
    return last


def chameleons() -> int:
    """Follow every meeting from 13, 15 and 17, and find the most that ever share a colour."""
    seen, new = set(), {(13, 15, 17)}
    while new:
        seen |= new
        after = {(a + i, b + j, c + k) for a, b, c in new for i, j, k in ((2, -1, -1), (-1, 2, -1), (-1, -1, 2))}
        new = {state for state in after if min(state) >= 0} - seen
    return max(map(max, seen))


def hats_at_once() -> int:
    """Let player i of nine assume that the colours total i modulo 3, and take the fewest right in any case."""
    return min(
        sum((i - sum(hats[:i] + hats[i + 1 :])) % 3 == hats[i] for i in range(9))
        for hats in product(range(3), repeat=9)
    )

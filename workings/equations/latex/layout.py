"""Cuts a formula into clauses, each a chain of sides and relations, by its rows, columns and joining words."""

import re
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import groupby

from ..core.syntax import Chain, Syntax
from ..numerics.refusals import Unreadable
from .parser import parse
from .reasons import read_reason
from .tokens import CLOSING, OPENING, Aside, Token, Worded, is_relation, tokenise
from .vocabulary import JOINING_WORDS

IMPLICATIONS = (r"\iff", r"\implies", r"\impliedby")
# From the weakest to the strongest: where several stand together, the strongest is the joint.
JOINTS = [",", r"\quad", "&", r"\\", "so", "and", "or", "where", "for", "as", "subject to", *IMPLICATIONS]
ASIDE = "aside"  # the joint of a claim under a brace or in a reason
PROVISO = "proviso"  # that of a condition in a reason, which starts where its row does
QUALIFIES = re.compile(r"\W*(for|if|iff|only|provided|assuming|unless|except|at|when|whenever|with equality)\b", re.I)
IN_WORDS = "words that limit a claim are not read; write a condition, as in \\text{for } n > 4"
NEEDS_BOTH_SIDES = ("RELATION", "SIGN", "TIMES")


@dataclass(frozen=True)
class Side:
    tokens: tuple[Token, ...]
    text: str

    @cached_property
    def syntax(self) -> Syntax:
        return parse(self.tokens)


@dataclass
class Clause:
    joint: str  # what joins it to the clause before
    start: int
    sides: list[Side] = field(default_factory=list)
    relations: list[Token] = field(default_factory=list)
    whole: "Clause | None" = None  # the chain that it is a part of

    @property
    def tokens(self) -> list[Token]:
        return [token for side in self.sides for token in side.tokens]

    @property
    def syntax(self) -> Chain:
        relations = tuple(relation.text.removeprefix("!") for relation in self.relations)
        return Chain(tuple(side.syntax for side in self.sides), relations)

    @property
    def text(self) -> str:
        relations = [relation.text.removeprefix("!") for relation in self.relations]
        return " ".join(
            f"{side.text} {after}" for side, after in zip(self.sides, [*relations, ""], strict=True)
        ).strip()

    def part(self, first: int, last: int) -> "Clause":
        """The chain from one side to another."""
        return Clause(self.joint, self.start, self.sides[first : last + 1], self.relations[first:last], self)

    def variants(self) -> list["Clause"]:
        """The clause with the upper signs of each ± and with the lower, or just itself."""
        if not any(token.text in (r"\pm", r"\mp") for token in self.tokens):
            return [self]
        return [self._signed({r"\pm": upper, r"\mp": lower}) for upper, lower in ("+-", "-+")]

    def _signed(self, signs: dict[str, str]) -> "Clause":
        def signed(side: Side) -> Side:
            return Side(
                tuple(token._replace(text=signs.get(token.text, token.text)) for token in side.tokens), side.text
            )

        return replace(self, sides=[signed(side) for side in self.sides])


def clauses_of(tex: str) -> list[Clause]:
    """Asides come last."""
    tokens = tokenise(tex)
    asides: list[Aside] = []
    clauses = _clauses(tex, tokens, asides)
    labelled = [token for token in tokens if token.kind != "TEXT" and (token.asides or token.worded)]
    asides += [aside for token in labelled for aside in (*token.asides, *read_reason(token.worded).claims)]
    for first, *rest in asides:
        if first.text == PROVISO:
            clauses += [replace(clause, joint=PROVISO, start=first.start) for clause in _clauses(tex, rest, [])]
        else:
            found = _clauses(tex, [first, *rest], asides)
            clauses += [replace(each, joint=each.joint if each.joint in ("as", "for") else ASIDE) for each in found]
    return clauses


def _clauses(tex: str, all_tokens: list[Token], asides: list[Aside]) -> list[Clause]:
    """Adds to `asides` the relations that it finds in the column of reasons."""
    pieces = _pieces(_conditioned(_joined_rows(outermost(_unbraced(all_tokens)), asides)))
    clauses = []
    for joint, items in _merge_lists(pieces):
        clause = Clause(joint, items[0][0].start)
        tokens: list[Token] = []
        for item in [*items, None]:
            if item and item[0].kind != "RELATION":
                tokens += item if item[0].kind != "LIMIT" else []
                continue
            text = tex[tokens[0].start : tokens[-1].end] if tokens else ""
            clause.sides.append(Side(tuple(tokens), " ".join(text.replace("\\\\\n", "\\\\ ").split())))
            clause.relations += item or []
            tokens = []
        limits = [each for item in items if item[0].kind == "LIMIT" for each in clauses_of(item[0].text)]
        clauses += [clause, *(replace(each, joint="as") for each in limits)]
    return clauses


Chunk = list[Token]  # a single token, or a bracket with all that it holds


def outermost(tokens: list[Token]) -> list[Chunk]:
    items: list[Chunk] = []
    depth = 0
    for token in tokens:
        if depth > 0:
            items[-1].append(token)
        else:
            items.append([token])
        depth = max(0, depth + (token.kind in OPENING) - (token.kind in CLOSING))
    if depth:
        raise Unreadable("a bracket is not closed", items[-1][0].start)
    return items


def _unbraced(tokens: list[Token]) -> list[Token]:
    """Statements that stand alone in braces or an array come out of them. The rows of a system are joined by `and`."""
    items, plain = outermost(tokens), []
    for index, item in enumerate(items):
        starts = index == 0 or (items[index - 1][0].kind == "SEPARATOR" and not _follows_relation(items[:index]))
        ends = index + 1 == len(items) or items[index + 1][0].kind == "SEPARATOR"
        inner = outermost(_unbraced(item[1:-1])) if starts and ends and item[0].text != "[" else []
        after_reason = [each[0].text for each in items[max(index - 2, 0) : index]] == ["&", "&"]
        if item[0].text == "(" and index and any(is_relation(each[0]) for each in inner) and not after_reason:
            in_words = any(each[0].kind == "TEXT" for each in inner) or items[index - 1][0].text != r"\quad"
            plain += item if in_words else [item[0]._replace(kind="SEPARATOR", text="for"), *item[1:-1]]
        elif not any(is_relation(each[0]) for each in inner) or (item[0].text == "(" and index):
            plain += item
        elif item[0].text in ("cases", r"\{"):
            rows = [each for each in inner if each[0].text != "&"]
            plain += [token._replace(text="and") if each[0].text == r"\\" else token for each in rows for token in each]
        else:
            plain += [token for each in inner for token in each]
    return plain


def _follows_relation(items: list[Chunk]) -> bool:
    return next((item[0].kind for item in reversed(items) if item[0].kind != "SEPARATOR"), "") in NEEDS_BOTH_SIDES


def _conditioned(items: list[Chunk]) -> list[Chunk]:
    """What stands between the bar and the tilde of `X | Y = y ~ ...` is one item, whatever relations it holds."""
    for at, item in enumerate(items):
        later = range(at, len(items)) if item[0].text == r"\mid" else ()
        tilde = next((end for end in later if items[end][0].text.endswith(r"\sim")), 0)
        if tilde and all(each[0].text != r"\\" for each in items[at:tilde]):
            return [*items[:at], [token for each in items[at:tilde] for token in each], *_conditioned(items[tilde:])]
    return items


def _joined_rows(items: list[Chunk], asides: list[Aside]) -> list[Chunk]:
    """Drops reasons and alignment marks, and the breaks of rows that go on with the row above."""
    rows: list[list[Chunk]] = [[]]
    for item in items:
        if item[0].text == r"\\":
            rows.append([])
        rows[-1].append(item)
    joined: list[Chunk] = []
    ended = False  # the row above goes on past its first statement, with a condition or a second column
    for row in rows:
        row = _without_reason(row, asides)
        content = [item for item in row if item[0].text not in (r"\\", "&", r"\quad")]
        marks = [index for index, item in enumerate(row) if item[0].text == "&"]
        if content and joined and _continues(row, content, marks):
            if ended and is_relation(content[0][0]):
                raise Unreadable("it is unclear what this row goes on from; repeat the left side", content[0][0].start)
            row = row[row.index(content[0]) :]
        row = [item for index, item in enumerate(row) if item[0].text != "&" or _starts_column(row, index)]
        joined, ended = joined + row, any(item[0].text in ("&", "for") for item in row)
    return joined


def _starts_column(row: list[Chunk], index: int) -> bool:
    """Whether an alignment mark stands between two statements and not inside one."""
    before = [item[0] for item in row[:index] if item[0].text not in ("&", r"\quad")]
    after = [item[0] for item in row[index:] if item[0].text not in ("&", r"\quad")]
    related = any(token.kind == "RELATION" for token in before)
    return related and bool(after) and before[-1].kind not in NEEDS_BOTH_SIDES and after[0].kind != "RELATION"


def _continues(row: list[Chunk], content: list[Chunk], marks: list[int]) -> bool:
    kind = content[0][0].kind
    if kind == "SIGN":
        indented = bool(marks) and marks[0] < row.index(content[0])
        return indented or content[0][0].text == "+" or all(item[0].kind != "RELATION" for item in content)
    return kind in NEEDS_BOTH_SIDES


def _without_reason(row: list[Chunk], asides: list[Aside]) -> list[Chunk]:
    """Words or a bracket that are set off end the row. A relation in or after them is still a claim."""
    for index, (first, *held) in enumerate(row):
        before = [item[0].text for item in row[:index]]
        earlier = [item[0] for item in row[:index] if item[0].text not in (r"\\", "&", r"\quad")]
        if not earlier or earlier[-1].kind in NEEDS_BOTH_SIDES or earlier[-1].text in IMPLICATIONS:
            continue
        words = first.kind == "TEXT" or (first.text in ("(", "[") and any(token.kind == "TEXT" for token in held[:1]))
        related = any(is_relation(item[0]) for item in row[index:])
        in_column = before[-2:] == ["&", "&"] and (words or (first.text == "(" and not related))
        set_off = words and not in_column and before[-1] in ("&", r"\quad")
        if in_column or (set_off and ("(" in first.text or not related)):
            if first.kind == "TEXT" and "=" in re.sub(r"\$.*?\$", "", first.text):
                raise Unreadable("put an equation among words between dollar signs", first.start)
            reason = read_reason(_worded(outermost(held[:-1]) if held and not related else row[index:]))
            if set_off and not reason.provisos:
                _require_no_limit(held[0] if held else first)
            mark = Token("SEPARATOR", PROVISO, earlier[0].start, earlier[0].start)
            hedge = [(first._replace(kind="TEXT"),)] * reason.hedges
            asides += [*((mark, *each) for each in (*reason.provisos, *hedge)), *reason.claims]
            return row[:index]
        if set_off:
            _require_no_limit(held[0] if held else first)
        if set_off and row[index + 1][0].kind not in (*NEEDS_BOTH_SIDES, "OPEN", "SCRIPT"):
            asides += read_reason(_worded([row[index]])).claims
            return _without_reason([*row[:index], *row[index + 1 :]], asides)
    return row


def _require_no_limit(words: Token) -> None:
    if QUALIFIES.match(words.text):
        raise Unreadable(IN_WORDS)


def _worded(reason: list[Chunk]) -> Worded:
    """Its relations may stand between dollar signs, or between two pieces of text."""
    parts: list[str | Aside] = []
    reason = reason[:-1] if reason and reason[-1][0].text == ")" else reason
    for is_word, run in groupby(reason, lambda item: item[0].kind == "TEXT" or item[0].text in JOINING_WORDS):
        items = list(run)
        tokens = tuple(token for item in items for token in item)
        if is_word:
            parts += [part for token in tokens for part in token.worded or [f" {token.text} "]]
        else:
            related = any(is_relation(item[0]) for item in items)
            parts += [tokens] if related else ["x", *(part for token in tokens for part in token.worded)]
    return tuple(parts)


def _pieces(items: list[Chunk]) -> list[tuple[str, list[Chunk]]]:
    pieces: list[tuple[str, list[Chunk]]] = []
    joint: str | None = r"\\"
    for item in items:
        token = item[0]
        if token.kind == "SEPARATOR" and token.text in JOINTS:
            joint = max(joint or ",", token.text, key=JOINTS.index)
            continue
        soft = pieces and joint in (r"\quad", "&", r"\\")
        goes_on = soft and (token.kind in ("RELATION", "TIMES") or pieces[-1][1][-1][0].kind in NEEDS_BOTH_SIDES)
        if joint and not goes_on:
            pieces.append((joint, []))
        pieces[-1][1].append(item)
        joint = None
    return pieces


def _merge_lists(pieces: list[tuple[str, list[Chunk]]]) -> list[tuple[str, list[Chunk]]]:
    """The commas of `x, y \\in A` and of `k = 0, 1, 2` do not separate clauses."""
    merged: list[tuple[str, list[Chunk]]] = []
    related = [any(item[0].kind == "RELATION" for item in items) for _, items in pieces]
    for index, (joint, items) in enumerate(pieces):
        ahead = index
        while not related[ahead] and ahead + 1 < len(pieces) and pieces[ahead + 1][0] == ",":
            ahead += 1
        if merged and joint == "," and (not related[index - 1] or not related[ahead]):
            merged[-1][1].extend([[Token("SEPARATOR", ",", items[0][0].start, items[0][0].start)], *items])
        else:
            merged.append((joint, items))
    return merged

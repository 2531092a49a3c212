"""Splits LaTeX into tokens, one for all the spellings of a thing, and drops what does not affect the meaning."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from ..numerics.refusals import Unreadable
from . import vocabulary as known

MOST_CHARACTERS = 4000
MOST_DEPTH = 30
PIECE = re.compile(
    r"\\[a-zA-Z]+\*?|\\.|\d+(?:(?:\{,\}|\\,)\d{3}(?!\d))*(?:\.\d+(?:\\,\d{3,})*)?|(?<![.\d])\.\d+|!!|:=|=:|\.\.\.|\S",
    re.S,
)
SIZE = re.compile(r"\\(left|right|middle|[bB]igg?[lrm]?)")
ENDS_OPERAND = {"NAME", "NUMBER", "CLOSE", "END", "MARK", "DOTS"}
OPENING, CLOSING = {"OPEN", "BEGIN"}, {"CLOSE", "END"}
RELATED = re.compile(r"[=<>]|\\(?:[lg]eq?|neq?|approx|sim|in|to|propto|succ|prec)(?![a-z])")
NOT_A_REASON = re.compile(r"[dDpP?]|a\.?s\.?|L\^.*|approx.*|law|dist.*|H_.*|\.|\\cdot|.*\\to.*")
MISREAD = {  # each would be read, but not as it is meant
    re.compile(r"(?<![\w.^])(1|\d*\.\d+)e[-+]?\d"): "this e is read as 2.718...; write \\times 10^{-3} for e-3",
    re.compile(r"\\equiv.*\\b?mod(?![a-z])", re.S): "write a congruence as a \\bmod n = b \\bmod n",
    re.compile(r"\bE\}?(\\[a-z]+)?\([^()|;]*(?<!\\);"): "write E(X; A) with an indicator, or with a bar",
}


class Token(NamedTuple):
    kind: str
    text: str
    start: int
    end: int
    spaced: bool = False
    asides: tuple["Aside", ...] = ()  # the relations printed under a brace, or over a sign
    worded: "Worded" = ()  # its words, or those of its label


Aside = tuple[Token, ...]  # a relation that stands outside the chain
Worded = tuple[str | Aside, ...]  # words, and the relations among them


def tokenise(tex: str) -> list[Token]:
    if len(tex) > MOST_CHARACTERS:
        raise Unreadable(f"a formula may have {MOST_CHARACTERS} characters at most; split it", 0)
    for pattern, advice in MISREAD.items():
        if found := pattern.search(tex):
            raise Unreadable(advice, found.start())
    return _finished(list(_Lexer(tex, 0, len(tex), 0).tokens()))


def letters_of(tex: str) -> set[str]:
    """The names and words in it, or none if it cannot be split."""
    with suppress(Unreadable):
        return {token.text for token in tokenise(tex) if token.kind in ("NAME", "TEXT")}
    return set()


def _finished(tokens: list[Token]) -> list[Token]:
    return _unbroken(_pair_bars(_split_arguments(_tidy(tokens))))


def is_relation(token: Token) -> bool:
    return token.kind == "RELATION"


class _Lexer:
    def __init__(self, tex: str, start: int, end: int, depth: int) -> None:
        if depth > MOST_DEPTH:
            raise Unreadable(f"a formula may nest {MOST_DEPTH} deep at most", start)
        self.tex, self.at, self.end, self.depth = tex, start, end, depth

    def tokens(self) -> Iterator[Token]:
        spaced = False
        while match := self._next():
            word, start = match.group(), match.start()
            if word in known.SPACES:
                spaced = True
                continue
            for token in self._meaning(word, start):
                yield token._replace(spaced=True) if spaced else token
                spaced = False

    def _next(self) -> re.Match[str] | None:
        match = PIECE.search(self.tex, self.at, self.end)
        if match:
            self.at = match.end()
        return match

    def _skip(self, pattern: str) -> bool:
        match = re.compile(pattern).match(self.tex, self.at, self.end)
        self.at = match.end() if match else self.at
        return bool(match)

    def _argument(self) -> tuple[int, int]:
        """Steps over one TeX argument and gives the span inside its braces."""
        first = self._next()
        if first and first.group() != "{":
            return first.span()
        start, depth = self.at, 1
        while match := self._next():
            depth += {"{": 1, "}": -1}.get(match.group(), 0)
            if not depth:
                return start, match.start()
        raise Unreadable("a brace is not closed", start)

    def _inner(self, span: tuple[int, int]) -> list[Token]:
        return list(_Lexer(self.tex, *span, self.depth + 1).tokens())

    def _meaning(self, word: str, start: int) -> list[Token]:
        def token(kind: str, text: str) -> Token:
            return Token(kind, text, start, self.at)

        if word == r"\\":
            self._skip(r"\[[-\d.]+ *[a-z]{2}\]")
        if word == r"\sqrt" and self.tex.startswith("[", self.at):
            return [token("BINARY", r"\root")]
        if word in known.SPELLINGS:
            return [token(*known.SPELLINGS[word])]
        if word.lstrip(".")[:1] in list("0123456789"):
            return [token("NUMBER", re.sub(r"[^0-9.]", "", word))]
        if word.isalpha() and word.isascii():
            return [token("NAME", word)]
        word = word.removesuffix("*")
        if word in known.UNSEEN_WITH_ARGUMENT:
            self._argument()
        if word in known.UNSEEN or word in known.UNSEEN_WITH_ARGUMENT:
            return []
        if word in known.WRAPPERS:
            return self._inner(self._argument())
        if word in known.FONTS:
            inner, font = self._inner(self._argument()), known.FONTS[word]
            if len(inner) == 1 and inner[0].kind in ("NAME", "NUMBER"):
                return [token("NAME", f"{font}{{{inner[0].text}}}")]
            return [t._replace(text=f"{font}{{{t.text}}}") if t.kind == "NAME" else t for t in inner]
        if word in known.UPRIGHT:
            return self._words(word, start)
        if word == r"\underset":
            span, operator = self._argument(), self._inner(self._argument())
            below, note = self._inner(span), self.tex[slice(*span)].strip()
            marks = [Token("SCRIPT", "_", start, start), Token("BEGIN", "{", start, start), *below, token("END", "}")]
            if operator and all(map(is_relation, operator)):
                if any(map(is_relation, below)):
                    return [*operator, token("LIMIT", note)]
                return [token("RELATION", _annotated(operator[0].text, note, start))]
            return [*operator, *marks]
        if word in (r"\underbrace", r"\overbrace", r"\cancel"):
            inner = self._inner(self._argument())
            label = self._label(inner, self._argument()) if word != r"\cancel" and self._skip(r"\s*[_^]") else ((), ())
            return [Token("OPEN", "(", start, start), *inner, Token("CLOSE", ")", start, self.at, False, *label)]
        if word in (r"\overset", r"\stackrel"):
            span, below = self._argument(), self._inner(self._argument())
            if len(below) == 1 and below[0].kind in ("RELATION", "SEPARATOR"):
                related = token(below[0].kind, _annotated(below[0].text, self.tex[slice(*span)].strip(), start))
                asides, worded = self._label([], span)
                claims = tuple(each for each in asides if each[1:] and not is_relation(each[1]))
                return [related._replace(asides=claims, worded=worded)]  # one such as u = x^2 only sets a symbol
        if word == r"\xrightarrow":
            return [token("RELATION", r"\to"), token("LIMIT", self.tex[slice(*self._limit())])]
        if word == r"\not" and self._skip(r"\s*="):
            return [token("RELATION", r"\neq")]
        if word in (r"\begin", r"\end"):
            name = self.tex[slice(*self._argument())].removesuffix("*")
            if word == r"\begin" and name in ("array", "alignat", "alignedat"):
                self._argument()
            return [] if name in known.ROW_ENVIRONMENTS else [token("OPEN" if word == r"\begin" else "CLOSE", name)]
        if SIZE.fullmatch(word):
            return self._sized(word, start)
        return [token("UNKNOWN", word)]

    def _label(self, braced: list[Token], span: tuple[int, int]) -> tuple[tuple[Aside, ...], Worded]:
        """What a brace's label claims, or else its words. `= 5` is said of what the brace holds."""
        label = self._inner(span) if RELATED.search(self.tex, *span) else []
        claim = [*(braced if label and is_relation(label[0]) else []), *label]
        if any(map(is_relation, label)):
            return (tuple(_finished(claim)),), ()
        return (), tuple(part for token in label for part in token.worded)

    def _limit(self) -> tuple[int, int]:
        start = self.at
        below = self._skip(r"\[[^]]*\]") and (start + 1, self.at - 1)
        above = self._argument()
        if below and self.tex[slice(*above)].strip():
            raise Unreadable("an arrow with a mark above it is not an ordinary limit", start)
        return below or above

    def _sized(self, size: str, start: int) -> list[Token]:
        match = self._next()
        delimiter = match.group() if match else ""
        kind, text = known.SPELLINGS.get(delimiter, ("BAR", ".") if delimiter == "." else ("UNKNOWN", size))
        if kind == "BAR" and (size == r"\left" or size.endswith("l")):
            kind = "OPEN"
        elif kind == "BAR" and (size == r"\right" or size.endswith("r")):
            kind = "CLOSE"
        elif kind == "BAR" and (size == r"\middle" or size.endswith("m")):
            kind, text = "SEPARATOR", r"\mid" if text == "|" else ","
        return [Token(kind, text, start, self.at)]

    def _words(self, command: str, start: int) -> list[Token]:
        first, last = self._argument()
        written = self.tex[first:last]
        phrase = " ".join(re.sub(r"\\[,;! ]|~", " ", written).split())
        words = phrase.strip(" ,.:")
        if words in known.JOINING_WORDS:
            return [Token("SEPARATOR", known.JOINING_WORDS[words], start, self.at)]
        if parity := re.fullmatch(r"(?:is )?(even|odd)", words):
            return [Token("RELATION", r"\in", start, start), Token("NAME", "\\" + parity[1], start, self.at)]
        mixed = re.fullmatch(r"\s*([a-z ]+?) *\$([^$]+)\$[ ,.]*", written)
        if mixed and mixed[1] in known.JOINING_WORDS:
            joint = Token("SEPARATOR", known.JOINING_WORDS[mixed[1]], start, first + mixed.start(2))
            return [joint, *self._inner((first + mixed.start(2), first + mixed.end(2)))]
        if not words:
            return []
        if not command.startswith((r"\text", r"\mbox")):
            phrase = phrase.replace(" ", "")
        name = phrase if len(phrase) == 1 and phrase not in "ei" else "\\" + phrase
        name = name if known.SPELLINGS.get(name, ["NAME"])[0] == "NAME" else rf"\text{{{phrase}}}"  # "in" is no ∈
        kind, spaced = "TEXT" if command.startswith((r"\text", r"\mbox")) else "NAME", written[0] in " ~"
        return [Token(kind, name, start, self.at, spaced, (), tuple(self._among_words(first, last)))]

    def _among_words(self, first: int, last: int) -> Iterator[str | Aside]:
        for found in re.compile(r"\$([^$]+)\$|[^$]+").finditer(self.tex, first, last):
            related = found[1] and RELATED.search(found[1])
            yield tuple(_finished(self._inner(found.span(1)))) if related else "x" if found[1] else found[0]


def _annotated(relation: str, note: str, start: int) -> str:
    """The relation with a note over it. Most notes are reasons; one that changes the meaning is read or refused."""
    plain = re.sub(r"\\(?:text|math)[a-z]*|[{} ]", "", note)
    if plain.rstrip(".").removeprefix(r"\rm") in ("def", "defn", r"\triangle", r"\Delta"):
        return ":="
    if relation == r"\sim" and plain.replace(".", "") in ("iid", "ind", "indep"):
        return r"iid\sim" if "iid" in plain.replace(".", "") else r"ind\sim"
    if relation == "=" and plain in ("d", "D"):
        return "d="
    if plain != "!" and (relation in (r"\sim", r"\to") or NOT_A_REASON.fullmatch(plain.removeprefix("\\") or "-")):
        raise Unreadable(f"the {note} on {relation} changes its meaning, and is not read", start)
    return "!" * (plain == "!") + relation


def _tidy(tokens: list[Token]) -> list[Token]:
    """Joins tokens that are one thing, and makes names of the signs that stand alone in a script."""
    tidied: list[Token] = []
    for index, token in enumerate(tokens):
        last = tidied[-1] if tidied else Token("", "", 0, 0)
        after = tokens[index + 1].text if index + 1 < len(tokens) else ""
        if token.text == "." and token.kind == "UNKNOWN" and (after in ("}", ".") or last.text == "{"):
            token = token._replace(kind="TIMES", text=r"\cdot")  # as in the mean y_{i.}
        alone = (
            last.kind == "SCRIPT"
            or (last.text in ("{", ",") and after in ("}", ","))
            or (last.text == "{" and token.text == "*" and after in ("T", r"\top"))
            or (token.text == r"\cdot" and (after in ("}", ".") or last.text in ("{", r"\cdot")))
            or (last.text == "(" and (after == ")" or (token.text == r"\cdot" and after in (r"\mid", "|"))))
        )
        if token.text == "}" and last.text == "{" and (len(tidied) < 2 or tidied[-2].kind != "SCRIPT"):
            tidied.pop()
        elif token.text == "=" and last.text == ":":
            tidied[-1] = last._replace(kind="RELATION", text=":=", end=token.end)
        elif token.text in (r"\max", r"\min") and last.text == r"\arg":
            tidied[-1] = last._replace(text=r"\arg" + token.text[1:], end=token.end)
        elif token.text in (">", r"\geq", "'") and last.text == "{":
            tidied.append(token._replace(kind="NAME"))
        elif token.text == "-" and last.text in ("+", "-") and last.kind == "SIGN":
            tidied[-1] = last._replace(text="+" if last.text == "-" else "-")
        elif (token.kind, token.text) == ("OPEN", ".") and (break_at := _end_of_broken_bracket(tidied)):
            del tidied[break_at:]
        elif alone and token.text in ("+", "-", "*", ":", r"\cdot", r"\perp", r"\pm", r"\mp", "'", r"\odot"):
            tidied.append(token._replace(kind="NAME"))
        elif token.text != "." or token.kind != "UNKNOWN" or after not in ("", r"\\", r"\quad", "&", "cases"):
            tidied.append(token)
    return tidied


def _end_of_broken_bracket(tokens: list[Token]) -> int | None:
    """Where `\\right.` stands, if only the break of a row has come since."""
    at = len(tokens) - 1
    while at > 0 and tokens[at].text in ("&", r"\\", r"\quad"):
        at -= 1
    return at if 0 < at < len(tokens) - 1 and (tokens[at].kind, tokens[at].text) == ("CLOSE", ".") else None


def _unbroken(tokens: list[Token]) -> list[Token]:
    """Drops row breaks inside ordinary brackets. A semicolon in a function's brackets is a bar, or else a comma."""
    opened, kept = [""], []
    for token in tokens:
        if token.kind in OPENING:
            opened.append(token.text)
        elif token.kind in CLOSING and len(opened) > 1:
            opened.pop()
        if token.text == ";":
            kept.append(token._replace(text=r"\mid" if opened[-1] == "(" else ","))
        elif opened[-1] not in ("(", "[") or token.text not in ("&", r"\\", r"\quad"):
            kept.append(token)
    return kept


def _split_arguments(tokens: list[Token]) -> list[Token]:
    """TeX takes one digit as an argument without braces: \\frac12 is a half, and x^23 is not x to the 23rd."""
    split: list[Token] = []
    wanted = [0]
    for token in tokens:
        while token.kind == "NUMBER" and wanted[-1] and len(token.text) > 1:
            if wanted[-1] == 1:
                raise Unreadable(f"only the first digit of {token.text} is taken here; add braces", token.start)
            split.append(token._replace(text=token.text[0]))
            token = token._replace(text=token.text[1:])
            wanted[-1] -= 1
        wanted[-1] = {"SCRIPT": 1, "UNARY": 1, "BINARY": 2}.get(token.kind, max(wanted[-1] - 1, 0))
        if token.kind in OPENING:
            wanted.append(0)
        elif token.kind in CLOSING and len(wanted) > 1:
            wanted.pop()
        if len(wanted) > MOST_DEPTH:
            raise Unreadable(f"a formula may nest {MOST_DEPTH} deep at most", token.start)
        split.append(token)
    return split


def _pair_bars(tokens: list[Token]) -> list[Token]:
    """A bar opens, closes, evaluates what is before it, or is left over and means `given`."""
    opened: list[int] = []

    def give_up_bars() -> None:
        while opened and tokens[opened[-1]].kind == "BAR":
            bar = tokens[opened[-1]]
            tokens[opened.pop()] = bar._replace(kind="SEPARATOR", text=r"\mid" if bar.text == "|" else ",")

    for index, token in enumerate(tokens):
        top = tokens[opened[-1]] if opened else None
        scripted = index + 1 < len(tokens) and tokens[index + 1].kind == "SCRIPT"
        if token.kind == "BAR":
            if top and top.text == token.text and tokens[index - 1].kind in ENDS_OPERAND:
                tokens[opened.pop()], tokens[index] = top._replace(kind="OPEN"), token._replace(kind="CLOSE")
            elif scripted:
                tokens[index] = token._replace(kind="NAME")
            else:
                opened.append(index)
        elif token.kind in OPENING:
            opened.append(index)
        elif token.kind in CLOSING:
            give_up_bars()
            if token.text == "|" and scripted and not (opened and tokens[opened[-1]].text in ("|", ".")):
                tokens[index] = token._replace(kind="NAME")
            elif opened:
                opened.pop()
        elif token.text in ("&", r"\\"):
            give_up_bars()
    give_up_bars()
    return tokens

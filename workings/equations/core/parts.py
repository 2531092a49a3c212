"""Takes syntax apart, and spells it out again."""

from .syntax import EMPTY, Bracket, Chain, Command, Digits, Factor, Group, Item, Name, Sequence, Syntax, Term, Terms

BRACKETS = ("(", "[", r"\{")


def bare(syntax: Syntax) -> Syntax:
    """The tree without the braces, and the factors with no scripts, that wrap it."""
    while True:
        if isinstance(syntax, Group):
            syntax = syntax.content
        elif isinstance(syntax, Factor) and not syntax.scripts:
            syntax = syntax.atom
        else:
            return syntax


def split(syntax: Syntax, *separators: str) -> list[Syntax]:
    """`a, b | c` split at "," is `a` and `b | c`. An empty part is EMPTY."""
    syntax = bare(syntax)
    if not isinstance(syntax, Sequence):
        return [syntax]
    parts: list[list[Syntax | str]] = [[]]
    for item in syntax.items:
        if isinstance(item, str) and item in separators:
            parts.append([])
        elif item != r"\quad":
            parts[-1].append(item)
    return [part[0] if len(part) == 1 and isinstance(part[0], Syntax) else Sequence(tuple(part)) for part in parts]


def before_bar(arguments: Syntax | None) -> int:
    """2 for `a, b | c`, and 0 where there is no bar."""
    first, *others = split(arguments or EMPTY, r"\mid")
    return len(split(first, ",")) if others else 0


def joined(parts: list[Syntax]) -> Syntax:
    """The parts with commas between them."""
    items: list[Syntax | str] = [item for part in parts for item in (",", part)]
    return parts[0] if len(parts) == 1 else Sequence(tuple(items[1:]))


def factors(syntax: Syntax) -> list[Item]:
    """The factors of a term, and any multiplication signs between them."""
    syntax = bare(syntax)
    if isinstance(syntax, Term):
        return list(syntax.items)
    if isinstance(syntax, Sequence | Chain | Terms):
        syntax = Bracket("(", syntax, ")")
    return [syntax if isinstance(syntax, Factor) else Factor(syntax)]


def first_factor(syntax: Syntax) -> Factor:
    first = factors(syntax)[0]
    return first if isinstance(first, Factor) else Factor(Name(first))


def inside(syntax: Syntax | str | None, *openings: str) -> Syntax | None:
    """What the brackets hold, if the tree is just a pair of brackets of one of those kinds."""
    syntax = bare(syntax) if isinstance(syntax, Syntax) else None
    return syntax.content if isinstance(syntax, Bracket) and syntax.opening in openings else None


def chain_of(syntax: Syntax | None, *relations: str) -> Chain | None:
    """The tree as a chain, if it is one, and starts with one of any relations named."""
    chain = syntax and bare(syntax)
    return chain if isinstance(chain, Chain) and (not relations or chain.relations[0] in relations) else None


def spell(syntax: Syntax | str | None) -> str:
    """Standard LaTeX for a tree, equal for all its spellings: x^2 and {x}^{2} both give "x^{2}"."""
    pieces: list[Syntax | str]
    match bare(syntax) if isinstance(syntax, Syntax) else syntax or "":
        case str(text) | Name(text) | Digits(text):
            return text
        case Command(name, arguments):
            return name + "".join(f"{{{spell(argument)}}}" for argument in arguments)
        case Factor(atom, scripts):
            return spell(atom) + "".join(kind + (f"{{{spell(own)}}}" if own else "") for kind, own in scripts)
        case Bracket(opening, content, closing):
            pieces = [opening, content, closing]
        case Terms(signs, sides):
            pieces = [piece for sign, term in zip(signs, sides, strict=True) for piece in (sign, term)]
        case Chain(sides, signs):
            pieces = [piece for sign, side in zip(("", *signs), sides, strict=True) for piece in (sign, side)]
        case Term(items) | Sequence(items):
            pieces = list(items)
        case _:
            return r"\dots"
    text = ""
    for part in map(spell, pieces):
        text += " " + part if part[:1].isalpha() and text.rpartition("\\")[2].isalpha() and "\\" in text else part
    return text


def letters_in(syntax: Syntax | None) -> set[str]:
    return {name.text for name in syntax.all(Name)} if syntax else set()

"""How P, E, Var, Cov and corr are written, with their scripts; indicators, order statistics and filtrations."""

import re
from dataclasses import replace

from ..core.lists import Listed, Run
from ..core.names import bold, label, members_of, stem_of
from ..core.nodes import Lambda, Node, Operator, Symbol, call
from ..core.parts import BRACKETS, bare, chain_of, first_factor, inside, joined, letters_in, spell, split
from ..core.registry import ANY_NAME, USAGES, Phrase, Rank, Reader, Usage, entry
from ..core.scope import EVENT_WORDS
from ..core.syntax import Bracket, Chain, Command, Factor, Item, Name, Script, Syntax, Term
from ..core.values import Function
from ..notation.arithmetic import NEGATIVE, PLUS, TIMES, SquareRoot
from ..notation.arrays import STANDARD, read_standard
from ..notation.integrals import Integral
from ..notation.logic import INDICATOR
from ..notation.operands import take_operand
from ..numerics.matrix import Numeric
from ..numerics.meter import Number
from ..numerics.numbers import whole
from ..numerics.refusals import Unreadable
from .conditioning import Statistic
from .densities import mutual_information
from .named import read_distribution
from .processes import GIVEN, has_process
from .queries import DrawnFrom, History, Query
from .substitutions import order_statistic
from .tables import Marginal, marginal_of, summed

DEVIATIONS = (r"\SD", r"\sd", r"\std")
STATISTICS: dict[str, Statistic] = {
    **dict.fromkeys(["P", r"\Pr", r"\mathbb{P}", r"\Prob", r"\mathbb{Q}", r"\tilde{\mathbb{P}}"], "probability"),
    **dict.fromkeys(["E", r"\mathbb{E}", r"\mathbf{E}", r"\tilde{\mathbb{E}}"], "expectation"),
    **dict.fromkeys(["V", r"\Var", r"\var", r"\mathbb{V}", r"\Cov", r"\cov", *DEVIATIONS], "covariance"),
    **dict.fromkeys([r"\corr", r"\Corr", r"\cor", r"\Cor", r"\rho"], "correlation"),
}
MEASURES = {
    r"\mathbb{Q}": r"\mathbb{Q}",
    **dict.fromkeys([r"\tilde{\mathbb{P}}", r"\tilde{\mathbb{E}}"], r"\tilde{\mathbb{P}}"),
}
REAL_WORLD = ("P", r"\mathbb{P}")
LETTERS = ("P", "V", r"\rho", r"\mathbf{E}", r"\mathbb{Q}")  # operators only before a bracket
COMPLEMENT = (Script("^", Name(r"\complement")),)
NORMALS = r"$X, Y \sim \mathcal{N}(a, 1)$ i.i.d."
WRITTEN = r"P(X\leq{}x\mid{}Y=y) \mathbb{E}[X\mid{}Y] Var SD Cov corr"
AVERAGES = Usage(
    "Probability", WRITTEN, "Of a vector, the covariance matrix", r"\mathbb{E}[\mathbb{E}[X \mid Y]] = \mathbb{E}[X]"
)
USAGES += [
    Usage(
        "Probability", r"P_{\mu=0} \mathbb{E}_\theta", "Sets or names a parameter", r"P_{a = 0}(X > 0) = 1/2", NORMALS
    ),
    Usage("Probability", r"\mathbb{E}_X", "Averages over that variable alone", r"\mathbb{E}_X[XY] = aY", NORMALS),
    Usage(
        "Probability",
        r"\mathbb{E}_{z\sim{}q} \mathbb{E}_{q(z)}",
        "Under that distribution",
        r"\mathbb{E}_{z \sim \mathcal{N}(a, 1)}[z] = a",
    ),
    Usage(
        "Probability",
        r"A\cap{}B A\cup{}B A\setminus{}B A^c",
        "Of relations or declared events",
        "P(C) + P(C^c) = 1",
        "$C$ an event",
    ),
    Usage(
        "Processes",
        r"\mathbb{E}^{\mathbb{Q}} \mathbb{Q}(A)",
        "Under a named measure",
        r"\mathbb{E}^{\mathbb{Q}}[W_t] = 0",
        GIVEN + r" under $\mathbb{Q}$",
    ),
]


def spells_event(reader: Reader, syntax: Syntax) -> bool:
    """Whether it is made of declared events, as A, A_i and A \\cap B^c are."""
    names = [label(syntax), *(name + end for name in letters_in(syntax) for end in ("", "_"))]
    return any(not reader.scope.words(name).isdisjoint(EVENT_WORDS) for name in names)


def _complement(syntax: Syntax) -> Factor:
    return Factor(Bracket("(", syntax, ")"), COMPLEMENT)


def _respelled(part: Syntax) -> Syntax | None:
    """Among declared events, a bar or a prime is the complement, and AB is the intersection."""
    match part:
        case Factor(Command(r"\bar", (body,)), scripts) if Factor(body, scripts).script("_"):
            return _complement(Factor(bare(body), scripts))
        case Command(r"\bar", (body,)):
            return _complement(body.rewritten(_respelled))
        case Factor(_, scripts) if Script("'") in scripts:
            return _complement(part.without("'"))
        case Term(items):
            read: list[Item] = []
            for item in (
                first_factor(each.rewritten(_respelled)) if isinstance(each, Factor) else each for each in items
            ):
                if read[-1:] == [r"\setminus"] and isinstance(item, Factor):
                    read[-1], item = r"\cap", _complement(item)
                read += (
                    [r"\cap", item] if read and isinstance(read[-1], Factor) and isinstance(item, Factor) else [item]
                )
            return Term(tuple(read))
    return None


def read_event(reader: Reader, syntax: Syntax) -> Node:
    plain = syntax.all(Chain) or not letters_in(syntax).isdisjoint((r"\bigcup", r"\bigcap"))
    return reader.read(syntax.rewritten(_respelled) if spells_event(reader, syntax) and not plain else syntax)


def read_given(reader: Reader, parts: list[Syntax]) -> Node | None:
    """What stands after a bar. A constant there changes nothing, unless it is meant as the value of a variable."""
    for name in filter(None, (label(each) for part in parts for each in split(part, ","))):
        twin = re.sub(r"\b(?<!\\)[a-z]\b", lambda letter: letter[0].upper(), name, count=1)
        if not _is_random(reader, name) and _is_random(reader, twin):
            raise Unreadable(f"after the bar, write {twin} = {name}")
    return read_event(reader, joined(parts)) if parts else None


def _is_random(reader: Reader, name: str) -> bool:
    entry = reader.scope.declaration(name) or reader.scope.declaration(name.partition("_")[0] + "_")
    return bool(entry and entry.random)


def _measure(reader: Reader, script: Syntax | None) -> str | None:
    """The script, if it names a measure."""
    name, declared = (
        script and label(script),
        {getattr(each, "measure", None) for each in reader.scope.entries.values()},
    )
    if name and name not in declared and name.startswith(r"\mathbb") and name not in REAL_WORLD:
        raise Unreadable(f"no Given line says what holds under {name}")
    return name if name and (name in declared or name == r"\mathbb{P}") else None


class _Subscript:
    """What the subscript of an average says."""

    def __init__(self, reader: Reader, below: Syntax | None) -> None:
        self.reader, self.given = reader, []
        self.drawn: dict[str, Syntax] = {}
        self.tables: list[Marginal] = []
        self.settings: dict[str, Node] = {}
        self.over: list[str] = []
        if below and not chain_of(split(below, ",")[-1]):
            below, *self.given = split(below, r"\mid")
        for part in split(below, ",") if below else []:
            self._read(part)

    def _read(self, part: Syntax) -> None:
        reader, chain, name = self.reader, chain_of(part), label(part) or ""
        left = (
            chain
            and len(chain.sides) == 2
            and [label(each) or "" for each in split(inside(chain.sides[0], "(") or chain.sides[0], ",")]
        )
        entry = (
            reader.scope.declaration(name)
            or reader.scope.declaration(name + "_")
            or reader.scope.declaration(bold(name))
        )
        if table := marginal_of(reader, chain.sides[-1] if chain else part, left or None):
            self.tables.append(table)
        elif chain and left and len(left) == 1 and all(left) and chain.relations == (r"\sim",):
            self.drawn[left[0]] = chain.sides[1]
        elif chain and left and len(left) == 1 and chain.relations == ("=",) and reader.knows(left[0]):
            self.settings[left[0]] = reader.read(chain.sides[1])
        elif (entry and entry.random) or (reader.scope.definition(name) and name[0].isupper()):
            self.over.append(next(each for each in (name, name + "_", bold(name)) if each in reader.scope))
        elif name in ("s", "t") and reader.knows(name) and has_process(reader):
            self.given.append(Factor(Name(r"\mathcal{F}"), (Script("_", part),)))
        elif name and reader.knows(name):  # θ, or a value of it such as θ_0
            own = next(
                each
                for each in (stem_of(part) or "", re.sub(r"^\\hat\{(.*)\}$", r"\1", name), name)
                if reader.knows(each)
            )
            self.settings[name if own == name and not name.startswith(r"\hat") else own] = Symbol(name)
        else:
            raise Unreadable(f"the subscript {spell(part)} is no parameter, random variable, distribution or measure")


def _under_table(reader: Reader, table: Marginal, statistic: Statistic, bodies: list[Node]) -> Node:
    def mean(body: Node) -> Node:
        return summed(reader, table.variables, TIMES(table.mass(reader), body))

    if statistic == "correlation":
        raise Unreadable("write a correlation under a table with its covariance and variances")
    if statistic == "covariance":
        return PLUS(mean(TIMES(bodies[0], bodies[-1])), NEGATIVE(TIMES(mean(bodies[0]), mean(bodies[-1]))))
    return mean(INDICATOR(bodies[0]) if statistic == "probability" else bodies[0])


def _holds_event(phrase: Phrase) -> bool:
    content = phrase.bracket(*BRACKETS)
    return bool(content and chain_of(split(content, ",", r"\mid")[0]))


def _has_operand(phrase: Phrase) -> bool:
    hidden = phrase.name in LETTERS and (phrase.reader.knows(bold(phrase.name)) or not phrase.bracket(*BRACKETS))
    return bool(phrase.rest) and isinstance(phrase.rest[0], Factor) and not hidden


@entry(" ".join(STATISTICS), AVERAGES, _holds_event, "_^", Rank.UNMISTAKABLE)
@entry(" ".join(STATISTICS), AVERAGES, _has_operand, "_^")
def _average(phrase: Phrase) -> Node:
    reader, statistic = phrase.reader, STATISTICS[phrase.name]
    above, below = _measure(reader, phrase.above), _measure(reader, phrase.below)
    measure = above or below or MEASURES.get(phrase.name)
    if phrase.above and not (above or spell(phrase.above).lstrip("-").isdigit()):
        raise Unreadable(f"the superscript of {phrase.name} is no power, and no Given line names it as a measure")
    said = _Subscript(reader, None if below else phrase.below)
    inner = reader.within(*said.drawn)
    operand, after = take_operand(inner, phrase.rest)
    body, *given = split(operand, r"\mid")
    operands, given = split(body, ",") if statistic in ("covariance", "correlation") else [body], given + said.given
    if len(operands) > 1 + (phrase.name[1:4].lower() in ("cov", "cor", "rho")):
        raise Unreadable(f"{phrase.name} is given too many operands")
    if (said.drawn or said.tables) and (given or (said.drawn and (said.tables or operands[1:]))):
        raise Unreadable("declare the distribution in a Given line instead")
    bodies = [read_event(inner, part) if statistic == "probability" else inner.read(part) for part in operands]
    for at, name in reversed(list(enumerate(said.drawn))):
        bodies = [
            DrawnFrom(
                Lambda((name,), bodies[0]), read_distribution(reader.within(*list(said.drawn)[:at]), said.drawn[name])
            )
        ]
    moved = {name for name, value in said.settings.items() if value != Symbol(name) and not chain_of(phrase.below)}
    if printed := moved.intersection(name for body in bodies for name in body.symbols):
        raise Unreadable(f"the subscript sets {min(printed)} throughout; give the model's parameter its own letter")
    evidence, under = read_given(reader, given), None if measure in REAL_WORLD else measure
    query = Query(statistic, tuple(bodies), evidence, tuple(said.over), tuple(said.settings), under)
    tree: Node = query
    if said.tables:
        for table in said.tables[:0:-1]:
            bodies = [_under_table(reader, table, "expectation", bodies)] if statistic == "expectation" else []
        if not bodies:
            raise Unreadable("only an expectation can be under several distributions")
        tree = _under_table(reader, said.tables[0], statistic, bodies)
    elif statistic == "expectation" and isinstance(along := bodies[0], Integral) and has_process(reader):  # by Fubini
        if any(_is_random(reader, name) for name in along.low.symbols | along.high.symbols):
            raise Unreadable("beside a process, an integral inside a mean must have limits that are not random")
        tree = replace(along, integrand=replace(along.integrand, body=replace(query, bodies=(along.integrand.body,))))
    tree = call(Lambda(tuple(said.settings), tree), *said.settings.values()) if said.settings else tree
    return phrase.finished(SquareRoot(tree) if phrase.name in DEVIATIONS else tree, "_^" if above else "_", after)


def _first(members: Listed, last: Number) -> Run:
    return Run(members[: max(whole(last) + 1 - members.first, 0)])


FIRST_MEMBERS = Operator("a filtration", _first, polynomial=True)
MARTINGALE = r"\mathbb{E}[W_{2t} \mid \mathcal{F}_t] = W_t"


@entry(
    r"\mathcal{F}",
    Usage(
        "Processes",
        r"W_t W(t) \mathcal{F}_s",
        "The path so far, of a process or of the one random list",
        MARTINGALE,
        GIVEN,
    ),
    scripts="_",
)
def _filtration(phrase: Phrase) -> Node:
    reader, time = phrase.reader, phrase.below or phrase.bracket("(")
    lists = [
        name for name in reader.scope.entries if (own := reader.scope.declaration(name)) and own.random and own.span
    ]
    if not time or has_process(reader) + len(lists) != 1:
        raise Unreadable("a filtration needs a time, and either a process or one list of random variables")
    del phrase.rest[: not phrase.below]
    return FIRST_MEMBERS(Symbol(lists[0]), reader.read(time)) if lists else History(reader.read(time))


def _indicated(phrase: Phrase) -> Syntax | None:
    """The event in 1[x > 0], 1_{x > 0} or I_A."""
    below, bracket = phrase.below, None if phrase.head.scripts else phrase.bracket(*BRACKETS)
    if bracket and (any(map(chain_of, split(bracket, ",", "and", "or"))) or spells_event(phrase.reader, bracket)):
        return bracket
    return below and (
        inside(below, *BRACKETS) or (below if chain_of(below) or spells_event(phrase.reader, below) else None)
    )


INDICATORS = Usage(
    "Choices", r"\mathbf{1}[x>0] \mathbf{1}_{\{x>0\}} \mathbb{I}(A)", "An indicator", r"x \, \mathbf{1}[x > 0] = (x)_+"
)
entry(
    r"\mathbf{1} \mathbb{1} I", STANDARD, lambda p: not _indicated(p) and not (p.name == "I" and mutual_information(p))
)(read_standard)


@entry(r"\mathbf{1} \mathbb{1} \mathbb{I} I", INDICATORS, _indicated)
def _indicator(phrase: Phrase) -> Node:
    tree = INDICATOR(read_event(phrase.reader, _indicated(phrase) or phrase.head))
    return phrase.finished(tree, "_", () if phrase.below else phrase.closing_scripts())


RANKED = Operator("an order statistic", order_statistic, polynomial=True)
SAMPLE = Operator("a sample", lambda *members: Listed(1, members), polynomial=True)
ORDERED = Usage(
    "Probability",
    "X_{(k)}",
    "The kth smallest",
    r"\mathbb{E}[U_{(1)}] = 1/(n + 1)",
    r"$U_1, \dots, U_n \in (0, 1)$ uniform, i.i.d.",
)


def _sample_of(phrase: Phrase) -> Node | None:
    """The list X_1, ..., X_n, or the pair X_1, X_2, if the phrase is like X_{(k)}."""
    scope, name = phrase.reader.scope, phrase.name + "_"
    members = [Symbol(member) for member, _ in members_of(name, scope.entries)] if inside(phrase.below, "(") else None
    if members is None or spell(phrase.head.without("^")) in scope:
        return None
    return Symbol(name) if scope.declaration(name) else SAMPLE(*members) if members else None


@entry(ANY_NAME, ORDERED, _sample_of, rank=Rank.UNMISTAKABLE)
def _ranked(phrase: Phrase) -> Node:
    return phrase.finished(RANKED(phrase.reader.read(phrase.below or phrase.head), _sample_of(phrase) or Node()), "_")


def _takes_variables(phrase: Phrase) -> bool:
    """After `MSE(T) := E[(T - a)^2]`, an argument is a whole variable and not one value of it."""
    reader, content, definition = phrase.reader, phrase.bracket(*BRACKETS), phrase.reader.scope.definition(phrase.name)
    if not (definition and content) or definition.indices or len(definition.rules) > 1 or phrase.name in reader.local:
        return False
    names, letters = [str(name) for name, _ in definition.parameters], letters_in(definition.body)
    variables = any(re.fullmatch(r"[A-Z]|\\(hat|tilde)\{.*|\\mathbf\{[A-Z]\}", name) for name in names)
    fixed = not any(_is_random(reader, name) or reader.scope.definition(name) for name in letters.difference(names))
    variables |= fixed and any(_is_random(reader, name) for name in letters_in(content))
    inner = letters.union(*(letters_in(own.body) for own in map(reader.scope.definition, letters) if own))
    averages = any(name in STATISTICS and not reader.knows(name) and name not in names for name in inner)
    return variables and averages and phrase.name not in letters and len(split(content, ",", r"\mid")) == len(names)


def _by_definition(definition: Function, value: Numeric) -> Numeric:
    """The definition is an operand only so that the claim is seen to use it."""
    return value


BY_DEFINITION = Operator("a definition", _by_definition, polynomial=True)
FUNCTIONAL = Usage(
    "Probability",
    r"\mathrm{MSE}(T)",
    "A definition on whole variables",
    r"m(2X) = 4 m(X)",
    r"$m(T) := \mathbb{E}[T^2]$",
)


@entry(ANY_NAME, FUNCTIONAL, _takes_variables, rank=Rank.UNMISTAKABLE)
def _of_variables(phrase: Phrase) -> Node:
    reader, content, definition = phrase.reader, phrase.bracket(*BRACKETS), phrase.reader.scope.definition(phrase.name)
    assert definition and content
    names = [str(name) for name, _ in definition.parameters]
    arguments: dict[Node, Node] = dict(
        zip(map(Symbol, names), map(reader.read, split(content, ",", r"\mid")), strict=True)
    )
    body = reader.within(*names).read(definition.body)
    known = {name for query in body.all(Query) if query.given for name in query.given.symbols}
    if any(
        name in known and not any(_is_random(reader, each) for each in arguments[Symbol(name)].symbols)
        for name in names
    ):
        raise Unreadable(f"to give {phrase.name} a value, define it with X = x after the bar")
    body = body.rewritten(arguments.get)
    return phrase.finished(BY_DEFINITION(Symbol(phrase.name), body), after=phrase.closing_scripts())

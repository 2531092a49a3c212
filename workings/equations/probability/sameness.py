"""That a variable has a distribution, posed as an equation between two distribution functions."""

from gmpy2 import mpq

from ..core.env import Env, Form
from ..core.nodes import Lambda, Node, Symbol, call
from ..core.random import Scalar, total
from ..core.replacing import outcome
from ..notation.arrays import LIST
from ..notation.logic import Relation
from ..numerics.meter import Real
from ..numerics.numbers import real
from ..numerics.shapes import entries_of
from .named import Named
from .queries import DrawnFrom, Query

THRESHOLDS = 2  # at each point


class Projected(Form):
    """A vector's component along a random direction. Those of all directions fix its distribution."""

    vector: Node

    def value(self, env: Env) -> Scalar:
        rng, (first, *others) = env.point.rng("direction"), entries_of(env.quantity(self.vector))
        return total([first, *(x * mpq(rng.choice((-1, 1)) * rng.randint(2, 40), 13) for x in others)])

    on_random = value


class Threshold(Form):
    """A number just above or below a value that the variable can take."""

    variable: Node
    turn: int
    averages = draws = True

    def value(self, env: Env) -> Real:
        rng = env.point.rng(f"threshold {self.turn}")
        value = mpq(float(real(outcome(env.quantity(Projected(self.variable)), rng, {}))))
        return value + rng.choice((-1, 1)) * (abs(value) + mpq(1, 2**20)) / 2**20


def distribution_functions(left: Node, given: Node | None, right: Node, right_given: Node | None) -> list[Node]:
    """P(left ≤ c | given) and P(right ≤ c | right_given), each at a few c. The right may be a named distribution."""

    def below(variable: Node, condition: Node | None) -> Node:
        event: Node = Relation(
            r"\leq", Projected(Symbol("#x") if isinstance(variable, Named) else variable), Symbol("#c")
        )
        event = DrawnFrom(Lambda(("#x",), event), variable) if isinstance(variable, Named) else event
        function = Lambda(("#c",), Query("probability", (event,), condition, of_any_measure=True))
        return LIST(*(call(function, Threshold(right, turn)) for turn in range(THRESHOLDS)))

    return [below(left, given), below(right, right_given)]

"""A gambler's everyday sums: a cut of an amount, a balance, a profit and a record."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from derivations.checking.statements.cues import Cues
from derivations.checking.statements.mentions import Tag, other_words
from derivations.checking.statements.quantities import Computation, Quantity, Standing
from derivations.checking.statements.situation import ANY_FIGURE, Role, Statement

_CASH, _RATE, _COUNT = (Tag.MONEY,), (Tag.PERCENT,), (Tag.WHOLE,)
_MORE_TO_IT = Cues(
    "but/might/could/instead/than/cap/capped/max/maximum/minimum/up-to/limit/least/most/extra/another/again",
    "hour/hourly/day/week/month/year/times/kelly/odds/blinds/including/plus/minus/tie/push/compound/then/later",
    "twice/double/both/every",
)
_SENTENCES_BACK = 3
_MOST_WORDS_BETWEEN = 3


def _figures_for(statement: Statement, count: int) -> list[Statement]:
    """The figures before it, in the fewest sentences that have enough of them."""
    for sentences in range(_SENTENCES_BACK + 1):
        figures = [each for each in statement.just_before(ANY_FIGURE, sentences) if str(each) != "one"]
        if len(figures) >= count:
            return figures
    return []


@dataclass(frozen=True)
class _EverydaySum:
    """A formula in the figures that have some roles, and the others that the text may mean, each with its words."""

    formula: str
    roles: dict[str, Role]
    others: dict[str, str]

    def answers(self, statement: Statement) -> Iterator[Computation]:
        figures = _figures_for(statement, len(self.roles))
        givens = self._givens_among(figures)
        if not givens or statement.sentence.table or statement.mention.worked:
            return
        answer = Computation(self.formula, how=f"for {' and '.join(map(str, figures))}").given(**givens)
        yield answer.sure_if(len(figures) == len(givens) and _follows_plainly(statement, figures))
        yield replace(answer, how="roughly", standing=Standing.DOUBT, tolerance=abs(statement.value) / 20)
        if statement.value < 0:
            yield answer.also(f"-({self.formula})", "as what is lost", Standing.DOUBT)
        for formula, how in self.others.items():
            yield answer.also(formula, how, Standing.DOUBT)

    def _givens_among(self, figures: list[Statement]) -> dict[str, Statement]:
        """The figure for each role. There are none unless each role has just one, and one of its own."""
        givens: dict[str, Statement] = {}
        for name, role in self.roles.items():
            found = [each for each in figures if role(each) and each.value]
            if len(found) != 1 or found[0] in givens.values():
                return {}
            givens[name] = found[0]
        return givens


def _follows_plainly(statement: Statement, givens: list[Statement]) -> bool:
    """Does it come straight after its givens, with no word or figure that could add to the sum?"""
    if any(word.figure for word in statement.after) or statement.value in {each.value for each in givens}:
        return False
    is_near = other_words(statement.words_after(givens[-1])) <= _MOST_WORDS_BETWEEN
    return is_near and not _MORE_TO_IT.found_in(*statement.words_since(givens[0]))


def _sum(
    name: str, result: Role, formula: str, others: dict[str, str] | None = None, **roles: Role
) -> Quantity:
    assert result.cues
    answers = _EverydaySum(formula, roles, others or {}).answers
    return Quantity(name, result.forms, result.cues, "", answers, about=result, is_arithmetic=True)


_A_CUT = "rake/rakeback/commission/fee/tax/cashback/match/stake/unit/roi/per-bet"
_A_WHOLE = "pot/bet/wager/wagered/stack/bankroll/deposit/buy-in/pool/entry"
_THE_CUT = Role(
    _CASH,
    Cues("is/=/or/mean/pay/get/earn/take/raise/cost/) #", ") : #"),
    unless=Cues(f"# {_A_WHOLE}", "bankroll/pot/stack/balance #"),
)
CUT = _sum(
    "the share",
    _THE_CUT,
    "rate*amount",
    {
        "(1 - rate)*amount": "for what is left after that share",
        "(1 + rate)*amount": "for the amount with that share added",
        "amount/rate": "for the whole of which the amount is that share",
    },
    rate=Role(_RATE, Cues(f"# {_A_CUT}", f"{_A_CUT} [size] #", "# of MONEY")),
    amount=Role(_CASH, unless=Cues("# commission/fee/unit/per-bet", "unit/fee/commission #")),
)

_BALANCE = Role(
    _CASH,
    Cues("leave/left [with] #", "finish/end [up] with/at/on #", "# left/remaining", "down/up to #"),
)
_START = Role(_CASH, Cues("start/begin [with/from/at] #", "had #", "bankroll/balance #", "# bankroll"))
_LOST, _WON = Cues("lose/drop #", "# loss/drawdown"), Cues("win/gain #", "# profit/gain")
AFTER_A_LOSS = _sum("the balance", _BALANCE, "start - abs(loss)", start=_START, loss=Role(_CASH, _LOST))
AFTER_A_WIN = _sum("the balance", _BALANCE, "start + won", start=_START, won=Role(_CASH, _WON))
AFTER_A_DRAWDOWN = _sum(
    "the balance",
    _BALANCE,
    "start*(1 - abs(loss))",
    start=_START,
    loss=Role(_RATE, _LOST, unless=Cues("# of-time/of-the-time/chance")),
)
RECOVERY = _sum(
    "the gain that makes up for a loss",
    Role(_RATE, Cues("NEED [to] [gain/make] # … recover/back/even")),
    "abs(loss)/(1 - abs(loss))",
    loss=Role(_RATE, _LOST),
)

_PUT_IN = Role(_CASH, Cues("buy/bought in for #", "staked/wagered/invested/buy-ins : #"))
_TAKEN_OUT = Role(_CASH, Cues("cash out [for/with] #", "returned/returns/cashes : #"))
PROFIT = _sum(
    "the profit", Role(_CASH, Cues("profit #", "# profit")), "out - cost", out=_TAKEN_OUT, cost=_PUT_IN
)
LOSS = _sum("the loss", Role(_CASH, Cues("loss #", "# loss")), "cost - out", out=_TAKEN_OUT, cost=_PUT_IN)
RETURN = _sum(
    "the return",
    Role(_RATE, Cues("roi/yield #", "# roi/yield")),
    "(out - cost)/cost",
    out=_TAKEN_OUT,
    cost=_PUT_IN,
    profit=Role(_CASH, Cues("profit/loss #")),
)

_WIN_RATE = Role(
    _RATE, Cues("# win/hit/strike rate", "win/hit/strike rate #"), unless=Cues("NEED/BREAK_EVEN … #")
)
RECORD = _sum(
    "the share that was won",
    _WIN_RATE,
    "wins/(wins + losses)",
    wins=Role(_COUNT, Cues("# wins", "wins : #")),
    losses=Role(_COUNT, Cues("# losses", "losses : #")),
)
SHARE_WON = _sum(
    "the share that was won",
    _WIN_RATE,
    "wins/bets",
    wins=Role(_COUNT, Cues("win # of", "# wins")),
    bets=Role(_COUNT, Cues("# bets/games/picks/hands")),
)

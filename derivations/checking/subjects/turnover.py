"""How much is wagered in all: over many bets, or to clear a bonus."""

from collections.abc import Iterator

from derivations.checking.statements.cues import Cues
from derivations.checking.statements.mentions import Tag
from derivations.checking.statements.quantities import Computation, Standing, quantity
from derivations.checking.statements.situation import ANY_MONEY, Role, Statement

BETS = "hand/spin/bet/round/roll/game/decision/wager/play/coup/flip/times"
AN_HOUR = "per/an/each/every hour/hr"
PACE = Role(
    (Tag.NUMBER,),
    Cues(f"# {BETS} {AN_HOUR}", f"# {BETS} / hour/hr", f"{BETS} {AN_HOUR} #", f"{BETS} / hour/hr #"),
)
HOURS = Role((Tag.NUMBER,), Cues("# hour/hr", "hours [played] : #"), unless=PACE.cues)
COUNT = Role((Tag.NUMBER,), Cues(f"# {BETS}", "hands/spins/bets/rounds [played] : #"), unless=PACE.cues)
STAKE_OF_ONE_BET = Role(
    (Tag.MONEY,),
    Cues(f"# [per/each] [/] {BETS}", f"{BETS} [per/an hour] at #"),
    unless=Cues("win/lose/loss/cost/profit/ev/make/earn #"),
)
_LABELLED_STAKE = Role(
    (Tag.MONEY,), Cues(f"bet/stake [size/amount] [per {BETS}] : #"), unless=Cues("total … #")
)
_WAGERED = Cues(
    "wager/cycle [total] #",
    "bet/stake/risk total #",
    "total wager/action/stake/bet #",
    "total wager/action [per/an] [/] hour/hr #",
    "hourly wager/action/turnover #",
    "turnover/handle #",
    "# [in] [total] action/wagered/turnover",
)
_HOURLY = Cues("hour/hr/hourly … #", f"# {AN_HOUR}")
_ANY_NUMBER = Role((Tag.AMOUNT, Tag.MULTIPLE))
_NOT_FLAT = Cues("double/martingale/progression/increase/raise/odds/side/day/week/month/year/every/each-of")


def _lines_above(statement: Statement) -> list[Statement]:
    """The numbers on the earlier lines of its list."""
    own = statement.sentence.list_number
    return [each for each in statement.earlier(_ANY_NUMBER) if own and each.sentence.list_number == own]


def repeated_stake(statement: Statement) -> list[Statement]:
    """A stake and how often it is made, if those are all the numbers before an amount that is said to be wagered."""
    if not statement.says(_WAGERED) or STAKE_OF_ONE_BET(statement) or statement.sentence.table:
        return []
    before = [each for each in statement.in_sentence(_ANY_NUMBER) if each.at < statement.at]
    before = before or _lines_above(statement)
    stakes = [each for each in before if STAKE_OF_ONE_BET(each) or _LABELLED_STAKE(each)]
    repeats = [each for each in before if COUNT(each) or PACE(each)]
    hours = [each for each in before if HOURS(each) and any(map(PACE, repeats))]
    factors = [*stakes, *repeats, *hours]
    is_all = len(stakes) == len(repeats) == 1 and len(factors) == len(before)
    return factors if is_all and all(each.value > 0 for each in factors) else []


@quantity("the amount wagered", (Tag.MONEY,), _WAGERED, "the stake and the bets", about=repeated_stake)
def amount_wagered(statement: Statement) -> Iterator[Computation]:
    factors = repeated_stake(statement)
    names = dict(zip(("stake", "repeats", "periods"), factors, strict=False))
    total = Computation("*".join(names), how=f"in {' × '.join(map(str, factors))}").given(**names)
    has_later_hours = any(each.at > statement.at for each in statement.in_sentence(HOURS))
    yield total.sure_if(not statement.sentence_has(_NOT_FLAT) and not has_later_hours)
    if len(names) > 2:
        yield total.also(
            "stake*repeats", "for one hour", Standing.POSSIBLE if statement.says(_HOURLY) else Standing.DOUBT
        )


_TO_CLEAR = "wagering/rollover/playthrough/play-through"
_REQUIREMENT = Role((Tag.MULTIPLE,), Cues(f"# {_TO_CLEAR}", f"{_TO_CLEAR} [requirement] #"))
_BONUS = Role((Tag.MONEY,), Cues("# [casino/welcome/match/deposit] bonus", "bonus #"))
_MUST_BE_WAGERED = Cues("NEED [to] [place] wager/bet/play-through [total] #", "# in [total] wagers/bets")
_NOT_THE_BONUS_ALONE = Cues("deposit/contribute/contribution/weight/count/winnings/max/maximum")


def _terms(statement: Statement) -> list[Statement]:
    """The one bonus and the one multiple of its sentence."""
    bonuses, multiples = statement.in_sentence(_BONUS), statement.in_sentence(_REQUIREMENT)
    return [*bonuses, *multiples] if len(bonuses) == len(multiples) == 1 and not _BONUS(statement) else []


@quantity("the amount to wager", (Tag.MONEY,), _MUST_BE_WAGERED, "the bonus and its terms", about=_terms)
def amount_to_clear(statement: Statement) -> Iterator[Computation]:
    bonus, times = _terms(statement)
    total = Computation("bonus*times", how=f"for a bonus of {bonus} at {times}").given(
        bonus=bonus, times=times.value
    )
    is_all = len(statement.in_sentence(ANY_MONEY)) == 1 and not statement.sentence_has(_NOT_THE_BONUS_ALONE)
    yield total.sure_if(is_all)
    yield total.also("2*bonus*times", "if an equal deposit must be wagered too", Standing.DOUBT)

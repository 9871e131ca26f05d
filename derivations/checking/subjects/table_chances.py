"""The chance and the payout of a named bet at roulette, craps or baccarat."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from derivations.checking.statements.cues import Cues, words_beyond
from derivations.checking.statements.mentions import Tag
from derivations.checking.statements.quantities import CHANCE_OR_ODDS, Computation, Standing, quantity
from derivations.checking.statements.situation import ANY_MONEY, ANY_WHOLE, Role, Statement
from derivations.checking.subjects.casino_games import (
    Game,
    Wager,
    game_of,
    is_in_brackets,
    own_words,
)
from derivations.checking.subjects.craps import are_twin_totals, totals_in
from derivations.checking.subjects.nearby_bets import TABLE_TALK
from derivations.checking.subjects.roulette import (
    bets_named_in,
    wager_on,
    zeros_of_the_wheel,
)
from derivations.checking.subjects.table_bets import (
    NAMES_THE_PAYOUT,
    NOT_AS_IT_IS,
    bets_meant,
    has_a_bet,
    names_its_bet,
    wagers_meant,
)

_OF_THE_ROUNDS = Cues(
    "# of [all] time/spins/hands/rolls/rounds/coups/winning/hitting/landing/losing/getting/being"
)
_ASKS_FOR_A_CHANCE = _OF_THE_ROUNDS | Cues("PROBABILITY/win/hit/land/lose/loss … #", "# PROBABILITY/win/shot")
_NO_CHANCE = NAMES_THE_PAYOUT | Cues(
    "edge/advantage/rtp/return/ev/commission/pay/payout … #",
    "# [house] edge/advantage/rtp/commission",
    "best/better/worst/worse/casino/house odds … #",
)
_NOT_ONE_PLAIN_BET = Cues(
    "row/consecutive/streak/straight-times/twice/times/least/both/after/again/next-two/martingale/session",
    "ruin/broke/bust/everything/bankroll/ahead/profit/combined/together/plus/either/neither/goal/target/system/strategy/first-roll/draw/seem/think/NEED",
    "zero or/and/+",
    "or/and/+ zero",
    "WHOLE spins/bets/hands/rounds/rolls/losses/wins/reds/blacks",
    "red/black/green and/or/+ green/WHOLE/odd/even/column/dozen/zero/red/black",
)
_NARROWED = Cues("when/with/if/unless/once/given/then")
_OF_SOMETHING = Cues("# of")
_DECKS = Role((Tag.WHOLE,), Cues("# deck", "decks #"))
_ALL_ROLLS = 36
_LOSING = Cues("lose/loss/miss/not", "odds/chance/ODDS against")
_A_CHANCE_IN_WORDS = Cues(
    "chance/probability/likelihood/shot",
    "true/actual/real odds",
    "odds of/against",
    "of [all] time/spins/hands/rolls/rounds/coups",
    "win rate",
    "FREQUENCY spins",
    "win/hit/land FREQUENCY",
)


def has_a_further_condition(statement: Statement) -> bool:
    """Does a number narrow the bet down, as in "the banker wins with a 6"? At roulette they only spell it out."""
    if game_of(statement) is Game.ROULETTE:
        return False
    known = {_ALL_ROLLS, *(total for wager in wagers_meant(statement) for total in wager.totals)}
    if len(known) > 1:
        known |= set(totals_in(statement.sentence.cell(0))) | {7}
    return any(each.value not in known and not _DECKS(each) for each in statement.in_clause(ANY_WHOLE))


def is_for_one_plain_bet(statement: Statement) -> bool:
    """Is a figure about one bet that is made once? One that only inherits its bet must add nothing to it."""
    sentence = statement.sentence
    if _NOT_ONE_PLAIN_BET.found_in(own_words(statement), sentence.lead_in):
        return False
    if names_its_bet(statement) or not has_a_bet(statement):
        return True
    is_plain = not _NOT_ONE_PLAIN_BET.found_in(sentence.mentions, *sentence.headings[:1])
    is_narrowed = _NARROWED.found_in(sentence.mentions[: statement.at])
    return is_plain and not is_narrowed and not words_beyond(statement.phrase, TABLE_TALK)


def _asks_for_a_chance(statement: Statement) -> bool:
    if not has_a_bet(statement) or statement.says(_NO_CHANCE):
        return False
    if statement.says(_OF_SOMETHING) and not statement.says(_OF_THE_ROUNDS):
        return False
    is_two_totals = game_of(statement) is Game.CRAPS and are_twin_totals([statement.mention])
    return not (is_two_totals and statement.mention.is_a(Tag.FRACTION)) and is_for_one_plain_bet(statement)


_WINS_SO_OFTEN = Role((Tag.PERCENT,), Cues("banker/player [bet/hand] win #"))


def _is_called_a_chance(statement: Statement) -> bool:
    """Bare odds may be the payout, and a bare "loses 5%" may be the edge."""
    if _A_CHANCE_IN_WORDS.found_in(statement.clause) or _WINS_SO_OFTEN(statement):
        return True
    return statement.sentence.table is not None and statement.mention.is_a(Tag.CHANCE)


@quantity(
    "the chance",
    CHANCE_OR_ODDS,
    _ASKS_FOR_A_CHANCE,
    "the bet",
    about=_asks_for_a_chance,
    may_be_a_share=True,
    hints=Cues("european/american #"),
)
def chance_of_a_bet(statement: Statement) -> Iterator[Computation]:
    is_sure = _is_called_a_chance(statement) and not NOT_AS_IT_IS.found_in(statement.clause)
    is_sure = is_sure and not has_a_further_condition(statement)
    may_be_losing = _LOSING.found_in(statement.clause)
    for wager in bets_meant(statement):
        chance = wager.answer("win").sure_if(is_sure)
        if not may_be_losing or statement.mention.is_a(Tag.ODDS):
            yield chance.also("win", f"of winning {wager.name}", chance.standing)
        if may_be_losing:
            yield chance.also("1 - win - push", f"of losing {wager.name}", chance.standing)
        if wager.standing is Standing.DOUBT:
            continue
        if wager.push != "0":
            side = "(1 - win - push)" if may_be_losing else "win"
            yield chance.also(f"{side}/(1 - push)", f"{wager.name}, not counting pushes")
            yield chance.also(
                "1 - win" if may_be_losing else "win + push", "if pushes are counted in", Standing.DOUBT
            )
        if statement.mention.is_a(Tag.ODDS):
            yield chance.also("odds to 1", f"for the payout {wager.name}", Standing.DOUBT)
        if statement.mention.is_a(Tag.FRACTION) and not names_its_bet(statement):
            yield chance.also("1/(odds + 1)", "for the chance that the payout implies", Standing.DOUBT)
        if game_of(statement) is Game.CRAPS and "/" in wager.win:
            yield from _on_one_roll(wager)


def _on_one_roll(wager: Wager) -> Iterator[Computation]:
    """A bet that stays up until it is decided may be given with its chance on the next roll."""
    winning_rolls, _, _ = wager.win.rpartition("/")
    yield Computation(winning_rolls, how=f"for one roll {wager.name}", standing=Standing.DOUBT)


_A_ZERO = Cues("land/stop/fall [on/in] green/zero", "PROBABILITY [hit] green/zero")
_BESIDE_THE_ZERO = Cues(
    "not/t/edge/red/black/dozen/column/number/row/twice/least/WHOLE-spins/both/lose/custom/crypto/csgo"
)


def _is_about_the_zero(statement: Statement) -> bool:
    if game_of(statement) is not Game.ROULETTE or not _A_ZERO.found_in(statement.phrase):
        return False
    return bool(wagers_meant(statement)) and not _BESIDE_THE_ZERO.found_in(statement.phrase)


@quantity("the chance of a zero", (Tag.CHANCE,), _ASKS_FOR_A_CHANCE, "the wheel", about=_is_about_the_zero)
def chance_of_a_zero(statement: Statement) -> Iterator[Computation]:
    """On a wheel with several zeros, it may be any of them or just one."""
    for zeros in zeros_of_the_wheel(statement):
        for covered in dict.fromkeys((zeros, 1)):
            yield wager_on(covered, zeros).answer("win").sure_if(_is_called_a_chance(statement))


_NOT_THE_PLAIN_PAYOUT = NOT_AS_IT_IS | Cues("include/including/total/return")


_ANY_ODDS, _PRICE = Role((Tag.ODDS,)), Role((Tag.ODDS,), NAMES_THE_PAYOUT)


def _asks_for_a_payout(statement: Statement) -> bool:
    wagers = [wager for wager in bets_meant(statement) if wager.standing is not Standing.DOUBT]
    if not wagers or not all(wager.has_one_price for wager in wagers) or has_a_further_condition(statement):
        return False
    return names_its_bet(statement) or words_beyond(statement.phrase, TABLE_TALK) <= 1


def _is_a_price(statement: Statement) -> bool:
    """Are some odds called the payout, or else left bare beside a bet or after a payout?"""
    is_bare = is_in_brackets(statement) or not words_beyond(statement.phrase, TABLE_TALK)
    is_bare = is_bare and not _A_CHANCE_IN_WORDS.found_in(statement.clause)
    is_bare = is_bare and not _FAIR.found_in(statement.clause)
    is_bare = is_bare and (names_its_bet(statement) or any(map(_PRICE, statement.in_sentence(_ANY_ODDS)[:1])))
    return _asks_for_a_payout(statement) and (is_bare or statement.says(NAMES_THE_PAYOUT))


@quantity("the payout", (Tag.ODDS,), NAMES_THE_PAYOUT | Cues("#"), "the bet", about=_is_a_price)
def payout_of_a_bet(statement: Statement) -> Iterator[Computation]:
    is_sure = not _NOT_THE_PLAIN_PAYOUT.found_in(statement.phrase, statement.before[::-1])
    for wager in bets_meant(statement):
        paid = wager.answer("odds to 1").sure_if(is_sure)
        yield paid
        if not statement.says(NAMES_THE_PAYOUT):
            yield paid.also("win", f"for the true odds {wager.name}", Standing.DOUBT)
        if game_of(statement) is not Game.ROULETTE and wager.standing is not Standing.DOUBT:
            yield from _at_other_casinos(paid, wager)


def _at_other_casinos(paid: Computation, wager: Wager) -> Iterator[Computation]:
    """Only at roulette does every casino pay alike, and quote alike."""
    if "%" in wager.odds:
        yield paid.also("1 to 1", f"{wager.name}, before commission")
    elif wager.totals and wager.odds.isdigit() and wager.odds != "1":
        yield paid.also("(odds + 1) to 1", "if the stake is counted in", Standing.DOUBT)
        yield paid.also("(odds + 1/2) to 1", "at a more generous table", Standing.DOUBT)


_WINNINGS = Cues("win/pay/payout/return/collect/net/receive/get/earn [out/back] [total/profit] #")
_STAKED = Cues("bet/wager/stake/place/put #", "# … bet/wager/chip/on")
_A_WINNING_BET = Cues("winning #")
_NOT_ONE_WIN = Cues(
    "suppose/imagine/would/were/should/fair/instead/difference/than/extra/odds/more/less",
    "expect/average/ev/every/long/lose/each/twice/times/hour/both/spins/martingale/system/session",
)


def _is_a_stake(statement: Statement) -> bool:
    is_won = statement.says(_WINNINGS) and not statement.says(_A_WINNING_BET)
    return statement.mention.is_a(Tag.MONEY) and statement.says(_STAKED) and not is_won


def _on_the_bet(stake: Statement, winnings: Statement) -> Statement:
    """The one of the two whose words are to say which bet it is."""
    return winnings if has_a_bet(winnings) else stake


def _stake(statement: Statement) -> Statement | None:
    """The first amount of its sentence, if that is staked on a named bet."""
    amounts = statement.in_sentence(ANY_MONEY)
    if statement.sentence.table or not amounts or amounts[0].at > statement.at or not _is_a_stake(amounts[0]):
        return None
    is_the_only = not any(_is_a_stake(each) and each.value != amounts[0].value for each in amounts)
    return amounts[0] if is_the_only and _asks_for_a_payout(_on_the_bet(amounts[0], statement)) else None


@quantity("the winnings", (Tag.MONEY,), _WINNINGS, "the bet and its stake", about=_stake)
def winnings_of_a_bet(statement: Statement) -> Iterator[Computation]:
    stake = _stake(statement)
    assert stake
    others = [each for each in statement.in_sentence(ANY_MONEY) if each.at < statement.at]
    is_one_stake = all(each.value == stake.value or each.says(_WINNINGS) for each in others)
    is_one_stake = is_one_stake and len(statement.in_sentence(_is_a_stake)) == 1
    named_bets = bets_named_in(statement.sentence.mentions)
    for wager in bets_meant(_on_the_bet(stake, statement)):
        won = wager.answer("stake*odds").given(stake=stake)
        is_one_bet = len(named_bets) <= 1 and is_one_stake
        yield won.sure_if(is_one_bet and not statement.sentence_has(_NOT_ONE_WIN))
        if wager.standing is Standing.DOUBT:
            continue
        yield won.also("stake*(odds + 1)", f"{wager.name}, with the stake")
        if "/" in wager.odds:
            yield replace(won, how="if the change is kept", standing=Standing.DOUBT, tolerance=Fraction(1))
        if "%" in wager.odds:
            yield won.also("stake", "before commission", Standing.DOUBT)
            yield won.also("stake*(1 - odds)", "for the commission", Standing.DOUBT)


_FAIR_ODDS = Cues("fair [odds/payout/price] … #", "should/would pay #")
_FAIR = Cues("fair odds/payout/price/game/bet", "should pay")


def _asks_for_fair_odds(statement: Statement) -> bool:
    return _FAIR.found_in(statement.clause) and bool(bets_meant(statement))


@quantity("the fair odds", (Tag.ODDS,), _FAIR_ODDS, "the bet", about=_asks_for_fair_odds)
def fair_odds_of_a_bet(statement: Statement) -> Iterator[Computation]:
    for wager in bets_meant(statement):
        fair = wager.answer("win/(1 - push)")
        yield fair
        yield fair.also("1/win to 1", "if the stake is counted in", Standing.DOUBT)
        if not any(map(_PRICE, statement.in_sentence(_ANY_ODDS))):
            yield fair.also("odds to 1", "for what the casino pays", Standing.DOUBT)

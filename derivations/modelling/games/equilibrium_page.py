"""Lay an equilibrium out: the game, and for each case its equations, its strategies and its value."""

from collections.abc import Iterator

import sympy as sp

from derivations.algebra.conditions import joined
from derivations.algebra.pretty import for_people, pretty
from derivations.language.typeset import math
from derivations.modelling.answer import Answer
from derivations.modelling.derivation_page import setting
from derivations.modelling.games.borders import Region
from derivations.modelling.games.exploiting import Exploit
from derivations.modelling.games.findings import GameFindings
from derivations.modelling.games.game import SEATS, DecisionPoint, GameTree
from derivations.modelling.games.regimes import Regime
from derivations.modelling.games.uniform import line_in_words
from exact.games.sequence_form import PLAYERS, Decision, opponent
from exact.numbers import fraction_and_decimal
from exact.page import Block, Bullets, Equation, Equations, Heading, Paragraph, Table, Text, Toned


def equilibrium_page(found: GameFindings) -> list[Block]:
    """The whole page, from the game's assumptions on."""
    blocks = list(setting(Answer(found.model, found.model.result, found.values, tuple(found.assumed), ())))
    for number, case in enumerate(found.cases, start=1):
        if case.when:
            blocks += [Heading(f"Case {number}", 3), Paragraph(("Where ", _region(case.when), ":"))]
        blocks += _case(found.game, case)
    blocks += _proof(found)
    for exploit in found.exploits:
        blocks += _exploit(exploit)
    return blocks


def _region(when: Region) -> Text:
    parts: list[Text] = []
    for condition in when:
        parts += [" and ", math(joined([condition]))]
    return tuple(parts[1:])


def _formula(formula: sp.Expr) -> Text:
    return math(for_people(formula))


def _case(game: GameTree, case: Regime) -> Iterator[Block]:
    if case.indifferences:
        yield Paragraph("In each of these spots, two plays must have equal EV:")
        yield Bullets(
            [(f"{why}, so ", math(f"{pretty(a)} = {pretty(b)}")) for why, a, b in case.indifferences]
        )
    if game.has_uniform_hands:
        thresholds = [(name, share) for name, share in case.strategy.items() if share is not None]
        if thresholds:
            yield Equations(
                [Equation(math(name), "=", math(for_people(share))) for name, share in thresholds]
            )
        yield Table(("player", "hands from", "up to", "plays"), list(_band_rows(game, case)), "l")
    elif rows := list(_option_rows(game, case)):
        yield Table(("spot", "option", "how often", "would cost"), rows, "l")
    yield Equations(
        [Equation(math("EV"), "=", math(for_people(case.value)), "hero's, against giving up the pot")]
    )


def _option_rows(game: GameTree, case: Regime) -> Iterator[tuple[Text, ...]]:
    """A row for each option, in the spots that its player comes to."""
    for player, spot, decision in _in_reading_order(game):
        for option, label in zip(decision.options, spot.options, strict=True):
            name = game.names[player][option]
            if case.strategy[name] is not None:
                title = str(spot) if option == decision.options[0] else ""
                cost: Text = ""
                if case.strategy[name] == 0:
                    cost = _formula(case.costs[name]) if name in case.costs else "(never arises)"
                yield title, label, _formula(case.strategy[name]), cost


def _in_reading_order(game: GameTree) -> list[tuple[int, DecisionPoint, Decision]]:
    """Both players' decisions as the betting goes on, and at each point with the hands in one order."""
    choices = [(player, spot, decision) for player in PLAYERS for spot, decision in game.spots_of(player)]
    histories = list(dict.fromkeys(spot.history for _, spot, _ in choices))
    hands = list(dict.fromkeys(spot.hand for _, spot, _ in choices))

    def place(choice: tuple[int, DecisionPoint, Decision]) -> tuple[int, int, int]:
        spot = choice[1]
        return len(spot.history), histories.index(spot.history), hands.index(spot.hand)

    return sorted(choices, key=place)


def _band_rows(game: GameTree, case: Regime) -> Iterator[tuple[Text, ...]]:
    for player in PLAYERS:
        bottom = "0"
        for options, threshold in case.bands[player]:
            top = threshold or "1"
            yield SEATS[player], math(bottom), math(top), line_in_words(game, player, options)
            bottom = top


def _proof(found: GameFindings) -> Iterator[Block]:
    if found.cases:
        if found.game.has_uniform_hands:
            reason = "With every hand, each other way to play is proved to be worth no more."
        else:
            reason = (
                "It is proved that mixed options are worth the same, and that no unused one is worth more."
            )
        coverage = " The cases cover the whole domain." if len(found.cases) > 1 and not found.unproved else ""
        yield Paragraph((Toned("Neither player gains by deviating.", "good"), f" {reason}{coverage}"))
    for region in found.unproved:
        where: Text = (" where ", _region(region)) if region else ""
        yield Paragraph((Toned("No equilibrium was proved", "caution"), where, "."))


def _exploit(exploit: Exploit) -> Iterator[Block]:
    other = SEATS[opponent(SEATS.index(exploit.player))]
    yield Heading(f"The strategy stated for {exploit.player}", 3)
    loss, value = fraction_and_decimal(exploit.loss), fraction_and_decimal(exploit.value)
    yield Paragraph(f"Its exploitability is {loss}. When {other} responds best, hero's EV is {value}.")
    if exploit.best_response:
        yield Table(("spot", "best response"), list(exploit.best_response.items()), "l")

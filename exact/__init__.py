"""Counting, in integers and fractions. Nothing here imports SymPy or `derivations`."""

from typing import TYPE_CHECKING

from exact.errors import InputError
from exact.lazy import exporter

if TYPE_CHECKING:
    from exact.blackjack.correlations import count_systems
    from exact.blackjack.dealer_table import dealer_table
    from exact.blackjack.play.one_hand import blackjack_hand
    from exact.blackjack.play.whole_round import blackjack_round, removal_effects
    from exact.blackjack.tens import ten_chance
    from exact.blackjack.tracking.one_card import one_card
    from exact.blackjack.tracking.states import true_count
    from exact.distribution import Distribution
    from exact.draws import count_distribution, hypergeometric, multivariate_hypergeometric
    from exact.holdem.dealt import dealt_chance
    from exact.holdem.drawing import outs
    from exact.holdem.equities import equity
    from exact.holdem.hand_lists import beats
    from exact.holdem.hitting.chances import hit_chance
    from exact.holdem.hitting.table import hits
    from exact.holdem.pushfold.chart import pushfold_chart
    from exact.holdem.pushfold.one_stack import pushfold
    from exact.holdem.ranges import hand_range
    from exact.holdem.shoving import shove
    from exact.numbers import decimal
    from exact.tournament.icm import icm

__all__ = [
    "Distribution",
    "InputError",
    "beats",
    "blackjack_hand",
    "blackjack_round",
    "count_distribution",
    "count_systems",
    "dealer_table",
    "dealt_chance",
    "decimal",
    "equity",
    "hand_range",
    "hit_chance",
    "hits",
    "hypergeometric",
    "icm",
    "multivariate_hypergeometric",
    "one_card",
    "outs",
    "pushfold",
    "pushfold_chart",
    "removal_effects",
    "shove",
    "ten_chance",
    "true_count",
]

_HOMES = {
    "Distribution": ".distribution",
    "beats": ".holdem.hand_lists",
    "blackjack_hand": ".blackjack.play.one_hand",
    "blackjack_round": ".blackjack.play.whole_round",
    "removal_effects": ".blackjack.play.whole_round",
    "dealer_table": ".blackjack.dealer_table",
    "count_systems": ".blackjack.correlations",
    "count_distribution": ".draws",
    "dealt_chance": ".holdem.dealt",
    "decimal": ".numbers",
    "equity": ".holdem.equities",
    "hand_range": ".holdem.ranges",
    "hit_chance": ".holdem.hitting.chances",
    "hits": ".holdem.hitting.table",
    "hypergeometric": ".draws",
    "icm": ".tournament.icm",
    "multivariate_hypergeometric": ".draws",
    "one_card": ".blackjack.tracking.one_card",
    "outs": ".holdem.drawing",
    "pushfold": ".holdem.pushfold.one_stack",
    "pushfold_chart": ".holdem.pushfold.chart",
    "shove": ".holdem.shoving",
    "ten_chance": ".blackjack.tens",
    "true_count": ".blackjack.tracking.states",
}
__getattr__ = exporter(__name__, _HOMES)


def __dir__() -> list[str]:
    return __all__

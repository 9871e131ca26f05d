"""Solve a game of the catalogue, or a user's own."""

from derivations import models
from derivations.modelling.games.equilibrium import Equilibrium, solved_game
from derivations.modelling.model import Model
from derivations.modelling.setting import Assumptions, Values
from exact.errors import InputError, quoted


def equilibrium(
    game: Model | str, *, at: Values = (), assume: Assumptions = (), strategy: Values = ()
) -> Equilibrium:
    """Derive both players' strategies and the value of a game, and prove that neither gains by deviating.

    Args:
        game: A model whose play has decisions, or the name of one.
        at: Values for some or all of its symbols, as a mapping or as text such as "pot=2, bet=1".
        assume: Conditions that narrow the domain, such as "bet <= pot".
        strategy: Frequencies or thresholds to test, written like `at`. Every symbol then needs a value, and the
            result's `exploits` say what each player's strategy loses to a best response.

    >>> equilibrium("kuhn", at="pot=2, bet=1").value
    Fraction(17, 18)
    >>> equilibrium("akq", at="pot=2, bet=1", strategy="hero_Q_bet=0").exploits[0].loss
    Fraction(1, 18)
    """
    if not isinstance(game, Model | str):
        raise InputError(f"expected a model or the name of one, not {quoted(game)}")
    model = game if isinstance(game, Model) else models.model(game)
    if model.full_game:
        model = models.model(model.full_game)
    if model.game is None:
        games = ", ".join(name for name in models.names_in_use() if models.model(name).is_game)
        raise InputError(f"in {model.name} nobody decides anything, so use derive; the games are {games}")
    return solved_game(model, at, assume, strategy)

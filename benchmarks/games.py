"""Time `equilibrium` on the catalogue's games in symbols, and on larger ones in fractions beside HiGHS in floats."""

from fractions import Fraction
from time import perf_counter

from measuring import EVPROOF, describe_machine, format_time, measure_command, print_header, print_row

from derivations import Model, equilibrium, play
from derivations.algebra.rationals import fraction
from exact.games.best_response import best_response
from exact.games.linear_program import program_for, rough_plan
from exact.games.sequence_form import FIRST, SECOND
from exact.games.solving import solve

RUNS = 3
GAMES = ["clairvoyance", "clairvoyance-two-streets", "clairvoyance-three-streets", "akq", "kuhn", "zero-one"]


def street(size: int, then: list[play.Move]) -> play.Move:
    """A round of limit betting with one raise."""

    def facing(player: str, *more: play.Option) -> play.Move:
        call, fold = play.option("call", play.calls(player), *then), play.option("fold", play.folds(player))
        return play.decides(player, call, fold, *more)

    def betting(player: str, other: str) -> play.Option:
        a_raise = play.option("raise", play.bets(other, 2 * size), facing(player))
        return play.option("bet", play.bets(player, size), facing(other, a_raise))

    behind = play.decides("villain", betting("villain", "hero"), play.option("check", *then))
    return play.decides("hero", betting("hero", "villain"), play.option("check", behind))


def leduc(ranks: str) -> Model:
    """Leduc hold'em: two cards of each rank, one of them on the board, and two rounds of betting."""

    def board(*hands: str) -> play.Move:
        branches = []
        for card in ranks:
            chance = Fraction(2 - hands.count(card), 2 * len(ranks) - 2)
            branches.append(
                play.branch(card, chance, street(4, [play.best_hand_wins(card, *ranks.replace(card, ""))]))
            )
        return play.either(*branches)

    moves = [play.dead(2), play.deals_cards(*ranks * 2), street(2, [play.depending_on_hands(board)])]
    return Model("leduc", f"Leduc hold'em, {len(ranks)} ranks", [], play=moves)


def time_in_fractions(model: Model) -> None:
    """Print the time from the play to the result, and that of the solving alone by each route."""
    start = perf_counter()
    game = equilibrium(model).game
    whole = perf_counter() - start
    form = game.form(fraction)
    start = perf_counter()
    value = solve(form).value
    ours = perf_counter() - start
    start = perf_counter()
    in_floats = game.form(float)
    rough = rough_plan(program_for(in_floats, FIRST))
    rough_plan(program_for(in_floats, SECOND))
    baseline = perf_counter() - start
    assert abs(best_response(in_floats, SECOND, rough).value + value) < 1e-9
    print_row(model.title, sum(map(len, game.decisions)), *map(format_time, (whole, ours, baseline)))


def main() -> None:
    print(describe_machine())
    print_header("`evproof equilibrium`, whole domain", "Cases", "Whole command", "Peak memory")
    for name in GAMES:
        cost = measure_command([*EVPROOF, "equilibrium", name], RUNS)
        print_row(f"`{name}`", len(equilibrium(name).cases), *cost.cells())
    print_header("Game in fractions", "Decisions", "From the play", "Solving alone", "HiGHS in floats")
    for ranks in ("KQJ", "AKQJT"):
        time_in_fractions(leduc(ranks))


if __name__ == "__main__":
    main()

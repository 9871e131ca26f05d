"""List what the installed product offers to programs, one fact a line.

With a release installed, `python tests/released_surface.py > tests/released/COMMIT.txt` records it.
"""

import contextlib
import dataclasses
import inspect
import io
import json
import re
from collections.abc import Mapping

import derivations
import exact
from derivations.cli import main

MOVES = "dead pays posted bets calls folds raked wins splits showdown branch either"
TRACKED = {"decks": 1, "slug": 6, "slug_count": -2, "packet": 12}
TRACK = "track --decks 1 --slug 6 --slug-count -2 --packet 12"
COMMANDS = [
    "audit pot-odds",
    "check -c 1/3=33%",
    "models",
    "derive all-in-call --solve X --at pot=380",
    "table bluff --solve fe --vary bet=1,2 --at pot=1",
    "equity AhKh QQ,JJ 55 --board Qh7h5s --stacks 300,500,900 --pot 40 --by-hand",
    "outs AhTh --board 8h3hKc --vs KK,88,33,AK --pot 100 --bet 30",
    f"{TRACK} --dealt 4 --count -1",
    f"{TRACK} --card",
    f"{TRACK} --table",
    "icm --stacks 5000,3000,2000 --prizes 50,30,20 --caller 2 --shover 1",
    "shove KK",
]


def results():
    """A result of each public function that returns an object of the project's own."""
    return {
        "amount": derivations.amount("pot"),
        "audit": derivations.audit("pot-odds"),
        "beats": exact.beats("KdQc", "JdTc5h2sKs"),
        "catalogue": derivations.catalogue(),
        "check": derivations.check("1/3 = 33%"),
        "count_distribution": exact.count_distribution({1: 4, -1: 4}, 2),
        "derive": derivations.derive("all-in-call", "bet", at="pot=380"),
        "equity": exact.equity("AhKh", "QQ", board="Qh7h5s", stacks="10,10", by_hand=True),
        "icm": exact.icm("5,3,2", "5,3", caller=2, shover=1),
        "model": derivations.model("all-in-call"),
        "outs": exact.outs("AhTh", "8h3hKc", "KK,88", pot=100, bet=30),
        "prove": derivations.model("all-in-call").prove("EV > 0"),
        "shove": exact.shove("KK"),
        "table": derivations.table("bluff", {"bet": "1,2"}, "fe", at="pot=1"),
        "track": derivations.track(**TRACKED, dealt=4, count=-1),
        "track_card": derivations.track_card(**TRACKED),
        "track_table": derivations.track_table(**TRACKED),
    }


def parameters(name, function):
    for position, parameter in enumerate(inspect.signature(function).parameters.values()):
        place = f" at {position}" if parameter.kind is parameter.POSITIONAL_OR_KEYWORD else ""
        yield f"{name}({parameter.name})"
        yield f"{name}({parameter.name}{place})"
        if parameter.default is not parameter.empty:
            yield f"{name}({parameter.name} is optional)"


def is_ours(cls):
    return cls.__module__.split(".")[0] in ("derivations", "exact")


def attributes(path, value, depth=2):
    """The public attributes and methods of a result, and of the results inside it."""
    if isinstance(value, Mapping) and not is_ours(type(value)):
        value = list(value.values())
    if type(value) in (list, tuple) and value:
        value = value[0]
    if not is_ours(type(value)):
        return
    names = {name for cls in type(value).__mro__ if is_ours(cls) for name in vars(cls)}
    fields = [field.name for field in dataclasses.fields(value)] if dataclasses.is_dataclass(value) else []
    yield from (f"{path}.{name}" for name in {*names, *fields} if not name.startswith("_"))
    if depth > 1:
        for name in fields:
            yield from attributes(f"{path}.{name}", getattr(value, name), depth - 1)


def json_keys(path, value):
    if isinstance(value, list):
        for item in value:
            yield from json_keys(path, item)
    elif isinstance(value, dict):
        for key, item in value.items():
            yield f"{path}.{key}"
            yield from json_keys(f"{path}.{key}", item)


def output_of(*arguments):
    with contextlib.redirect_stdout(io.StringIO()) as output, contextlib.suppress(SystemExit):
        main(list(arguments))
    return output.getvalue()


def surface():
    """Names, parameters, attributes of results, flags, JSON keys and models."""
    public = {f"{p.__name__}.{name}": getattr(p, name) for p in (derivations, exact) for name in p.__all__}
    public |= {f"play.{name}": getattr(derivations.play, name) for name in MOVES.split()}
    for cls in (derivations.Model, derivations.Working):
        methods = inspect.getmembers(cls, inspect.isfunction)
        public |= {f"{cls.__name__}.{name}": method for name, method in methods if not name.startswith("_")}
    for name, thing in public.items():
        yield name
        if inspect.isfunction(thing) or thing is derivations.Model:
            yield from parameters(name, thing)
    for name, result in results().items():
        yield from attributes(f"{name}()", result)
    for command in COMMANDS:
        name = command.split()[0]
        yield from (
            f"evproof {name} {flag}" for flag in re.findall(r"--[a-z][a-z-]+", output_of(name, "--help"))
        )
        yield from json_keys(f"evproof {name} --json: ", json.loads(output_of(*command.split(), "--json")))
    for listed in json.loads(output_of("models", "--json"))["models"]:
        yield from (f"model {listed['name']}: {name}" for name in derivations.model(listed["name"]).names)


if __name__ == "__main__":
    print(*sorted(set(surface())), sep="\n")

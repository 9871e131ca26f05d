import gc
import json
from dataclasses import dataclass

import pytest
from hypothesis import HealthCheck, Phase, settings

from derivations.cli import main

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=60,
    phases=(Phase.explicit, Phase.generate),
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# The caches of SymPy and of the checker are large, and by default they would be searched many times a minute.
gc.set_threshold(20_000)


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """Collecting leaves over a million objects that last to the end, which the garbage collector need not search."""
    gc.disable()
    try:
        return (yield)
    finally:
        gc.freeze()
        gc.enable()


@dataclass
class Run:
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert self.status < 2, self.err
        return json.loads(self.out)


@pytest.fixture
def evproof(capsys):
    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        return Run(status, *capsys.readouterr())

    return run


@pytest.fixture
def refusal(evproof):
    """The message of a command that must end as bad input."""

    def run(*arguments):
        result = evproof(*arguments)
        assert (result.status, result.out) == (2, "")
        return result.err

    return run

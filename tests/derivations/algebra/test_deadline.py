import pytest

from derivations.algebra.deadline import TimeLimitError, deadline


def test_a_deadline_stops_endless_work():
    with pytest.raises(TimeLimitError), deadline(0.05):
        while True:
            pass

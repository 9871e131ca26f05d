"""`evproof systems`."""

import json


def test_tags_may_start_with_a_minus_sign(evproof):
    printed = evproof(
        "systems", "hi-lo", "-1,1,1,1,1,1,0,0,0,-1", "--decks", 1, "--seen", 30, "--no-das", "--json"
    )
    result = json.loads(printed.out)
    named, typed = result["systems"]
    assert typed == named | {"name": "your tags"}
    assert (result["decks"], result["seen"]) == (1, 30)
    assert result["rules"]["das"] is False


def test_a_depth_past_the_shoe_is_refused(refusal):
    assert "at most 103" in refusal("systems", "--decks", 2, "--seen", 104)

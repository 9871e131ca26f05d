"""NRS, where it must agree with the derived model or with the exact true count."""

from fractions import Fraction as F

from derivations import derive, track


def test_nrs_for_an_unbalanced_count_is_the_balanced_form_on_centred_tags():
    mean = F(1, 13)
    centred = {
        "shoe": 312,
        "slug": 26,
        "packet": 52,
        "dealt": 20,
        "slug_count": -3 - 26 * mean,
        "count": 1 - 20 * mean,
    }
    ko = track(decks=6, slug=26, slug_count=-3, packet=52, dealt=20, count=1, system="ko")
    assert ko.estimate == derive("nrs", at=centred).value
    assert abs(ko.estimate - ko.true_count) < F(1, 20)


def test_nrs_is_exact_when_the_slug_is_the_whole_shoe():
    whole = track(decks=1, slug=52, slug_count=0, packet=52, dealt=26, count=3)
    assert whole.estimate == whole.true_count == 6

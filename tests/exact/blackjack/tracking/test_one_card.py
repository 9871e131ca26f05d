"""Tracking a single card."""

from fractions import Fraction as F

import exact


def test_one_card_case():
    case = exact.one_card()
    assert exact.decimal(case.count_if_gone, 7) == "0.09402636"
    assert exact.decimal(case.count_if_waiting, 7) == "0.08957166"
    assert exact.decimal(case.gone, 7) == "0.5121317"
    assert case.true_count == F(44661622770417635052620658952, 62776378869498744970015203245)

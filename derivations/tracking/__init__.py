"""Shuffle tracking: the exact true count beside the NRS estimate.

NRS is the published linear formula for the true count in a tracked packet; `derivations.models.nrs` derives it.
The terms slug, packet, state and depth are explained in `exact.blackjack.tracking`.
"""

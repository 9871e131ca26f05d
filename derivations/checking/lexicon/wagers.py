"""The words that are used of any wager. Any other word beside a figure may change what it is about."""

from derivations.checking.lexicon.listing import phrases

EQUATING = phrases(
    "mean represent correspond equate translate convert equivalent imply suggest carry work e need require"
)
"""These make a chance the one that a price implies. The "e" is that of "i.e."."""

WINNING = phrases(
    "win winnings profit return pay payout potential give hand turn become collect earn make net bring back"
)
THE_VIG = phrases("vig vigorish juice overround hold margin cut keep tax exceed extra excess")
SUMMING = phrases("add sum total together combined")
EXPECTING = phrases("ev expect expected roi worth average")
"""Each of these four names one kind of figure, wherever it stands among that figure's own words."""

OF_A_CHANCE = phrases(
    """chance probability likelihood odds price line moneyline decimal american fractional favourite underdog team side
    juice win hit right correct rate time bet wager pick out break even level stay least come"""
)
OF_ANY_WAGER = (EQUATING | WINNING | THE_VIG | SUMMING | EXPECTING | OF_A_CHANCE) | phrases(
    """stake risk put place money winner possible receive walk away plus original initial successful all both up
    pure bookie bookmaker sportsbook book house market left point value step edge gap difference"""
)

PARTING = phrases(". , ; ( ) - → and but if when which while so vs")
"""A figure's own words end at one of these."""

PUSHING = phrases("push tie void refund stand-off standoff dead-heat stake-back stake-returned")
"""A result that neither wins nor loses. A draw may be one too, but it may also be what is backed."""
OR_LONGER = phrases("or-more or-greater or-higher or-longer or-bigger or-above and-above")
DAYS = phrases("monday tuesday wednesday thursday friday saturday sunday")

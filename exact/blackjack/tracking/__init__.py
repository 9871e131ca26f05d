"""Shuffle tracking: the exact true count and EV inside a packet that holds a known slug.

The modules here share these terms:

- The *slug* is a group of cards whose count is known from the last shoe.
- The *packet* is the stretch of the new shoe into which the slug was mixed.
- A *state* is a number of cards dealt from the packet (its *depth*), with their running count.
- A *tag class* is all the cards that carry one tag. Classes are numbered from the lowest tag up.
- A *composition* says how many cards of each tag class a group of cards has.
- A tag in *steps* is a whole number from 0 up: hi-lo's -1, 0 and +1 are 0, 1 and 2 steps. A *total* is a
  count in steps, which can index an array.
- A *weight* is a whole number in proportion to a chance.
"""

"""The words that describe a tracked shoe at the top of a page or a plot."""

from fractions import Fraction

from exact.numbers import plural, short_decimal


def title(
    *, system: str, decks: int, slug: int, slug_count: Fraction, packet: int, seen: int, seen_count: Fraction
) -> str:
    """Two sentences that describe a tracked shoe.

    Args:
        system: The name of the count system.
        decks: The number of decks in the shoe.
        slug: The number of cards in the slug.
        slug_count: Their count.
        packet: The number of cards in the packet.
        seen: How many other cards came before the packet.
        seen_count: Their count.
    """
    the_slug = f"A slug of {plural(slug, 'card')} counting {short_decimal(slug_count)}"
    the_packet = f"a packet of {packet}"
    if seen:
        the_packet += f", reached after {seen} cards counting {short_decimal(seen_count)}"
    return f"{system}, {plural(decks, 'deck')}. {the_slug} is in {the_packet}."

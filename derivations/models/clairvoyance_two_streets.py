"""The equilibrium of the clairvoyance game over two streets."""

from derivations.models.clairvoyance import clairvoyance

MODEL = clairvoyance("clairvoyance-two-streets", "The clairvoyance game over two streets", streets=2)

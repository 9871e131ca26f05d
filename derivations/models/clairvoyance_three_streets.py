"""The equilibrium of the clairvoyance game over three streets."""

from derivations.models.clairvoyance import clairvoyance

MODEL = clairvoyance("clairvoyance-three-streets", "The clairvoyance game over three streets", streets=3)

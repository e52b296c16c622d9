"""Tichu on the felt."""

from viewer import Felt
from viewer.tichu.felt import TichuFelt

FELT: Felt = TichuFelt()

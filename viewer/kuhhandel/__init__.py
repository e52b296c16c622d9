"""Kuhhandel on the felt."""

from viewer import Felt
from viewer.kuhhandel.felt import KuhhandelFelt

FELT: Felt = KuhhandelFelt()

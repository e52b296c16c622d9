"""Trains the networks in `weights/` by self-play. The players import nothing from here.

python -m core.players.tichu.training classic     # about two hours on one core
python -m core.players.tichu.training tientsin    # each variant starts from the classic weights
python -m core.players.tichu.training seigneur
"""

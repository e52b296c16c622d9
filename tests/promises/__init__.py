"""What each release wrote, which every later one must open whole.

A release's folder is made once, by `python -m tests.scripts.make_promises`, and never changed.
"""

from pathlib import Path

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/hanpan.db.gz"))

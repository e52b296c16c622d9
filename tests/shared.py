"""Outside test data, which lives beside the checkout and is never committed."""

import json
from pathlib import Path

import pytest

SHARED = Path(__file__).parents[2] / "shared"


def shared_path(name):
    """The path of an outside file. Skips the test where it is missing."""
    path = SHARED / name
    if not path.exists():
        pytest.skip(f"the outside test data ../shared/{name} is not here")
    return path


def shared_records(name):
    text = shared_path(f"games/{name}.jsonl").read_text(encoding="utf-8")
    return [json.loads(line) for line in text.splitlines()]

"""Outside test data, which lives beside the checkout and is never committed."""

import json
from pathlib import Path

import pytest

SHARED = Path(__file__).parents[2] / "shared"
NOT_HERE = "this outside test data is not here"


def shared_path(name):
    """The path of an outside file. Skips the test where it is missing."""
    path = SHARED / name
    if not path.exists():
        pytest.skip(f"{NOT_HERE}: ../shared/{name}")
    return path


def shared_records(name):
    text = shared_path(f"games/{name}.jsonl").read_text(encoding="utf-8")
    return [json.loads(line) for line in text.splitlines()]

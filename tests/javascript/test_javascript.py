"""Runs the scripts' unit tests, which are beside this file, as `npm test` does."""

import shutil
import subprocess
from pathlib import Path

import pytest


@pytest.mark.skipif(not shutil.which("node"), reason="the scripts' tests need `node` on PATH")
def test_the_scripts_pass_their_unit_tests():
    files = sorted(Path(__file__).parent.glob("*.test.js"))
    assert files
    subprocess.run(["node", "--test", *files], check=True, timeout=120)

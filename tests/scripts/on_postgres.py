"""Run a command with HANPAN_TEST_DATABASE_URL set to a PostgreSQL that lasts as long as it does.

python -m tests.scripts.on_postgres pytest tests/end_to_end/test_kill.py
"""

import os
import subprocess
import sys

from tests.operations.servers import running_postgres

if __name__ == "__main__":
    with running_postgres() as server:
        environment = os.environ | {"HANPAN_TEST_DATABASE_URL": server.url}
        sys.exit(subprocess.call(sys.argv[1:], env=environment))

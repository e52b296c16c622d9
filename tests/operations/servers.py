"""A PostgreSQL and an nginx of the tests' own, on loopback. Without them, their tests skip."""

import os
import re
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from tests.harness.transports import free_port

DEPLOY = Path(__file__).parents[2] / "docs" / "deploy"


def _program(name, *folders):
    path = os.pathsep.join([*map(str, folders), os.environ.get("PATH", "")])
    if not (found := shutil.which(name, path=path)):
        pytest.skip(f"this test needs `{name}`, which is not installed")
    return found


class Postgres:
    def __init__(self, folder):
        if not find_spec("asyncpg"):
            pytest.skip("the PostgreSQL tests need asyncpg")
        debian = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
        self._pg_ctl, self._folder = _program("pg_ctl", *debian), folder
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        if self._user:
            shutil.chown(folder, self._user)
        port = free_port()
        self.url = f"postgres://hanpan@127.0.0.1:{port}/postgres"
        self._options = f"-h 127.0.0.1 -p {port} -c unix_socket_directories="
        self._control("init", "-o", "--no-sync -A trust -U hanpan -E UTF8 --locale=C")

    def start(self):
        self._control("start", "-l", "log", "-o", self._options)

    def stop(self, mode="immediate"):
        """`fast` hangs up on its clients first; `immediate` is a crash."""
        self._control("stop", "-m", mode)

    def _control(self, *words):
        command = [self._pg_ctl, "-s", "-D", "data", *words]
        subprocess.run(command, cwd=self._folder, user=self._user, check=True)


@contextmanager
def running_postgres():
    with TemporaryDirectory(prefix="hanpan-postgres-") as folder:
        server = Postgres(folder)
        server.start()
        try:
            yield server
        finally:
            server.stop()


@contextmanager
def running_nginx(port, upstreams, *, strip_prefix=False):
    """The manual's own configuration, without TLS, in front of these ports."""
    nginx = _program("nginx", "/usr/sbin")
    site = (DEPLOY / "nginx.conf").read_text(encoding="utf-8")
    site = re.sub(r"ssl_certificate.*", "", site.replace("443 ssl http2", f"127.0.0.1:{port}"))
    site = re.sub(
        r"server 127.0.0.1:8000(.*)",
        lambda line: "".join(f"server 127.0.0.1:{each}{line[1]}" for each in upstreams),
        site,
    )
    if strip_prefix:
        site = site.replace("http://hanpan;", "http://hanpan/;")
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    own_files = "".join(f"{kind}_temp_path {kind};" for kind in kinds) + "access_log off;"
    with TemporaryDirectory(prefix="hanpan-nginx-") as folder:
        Path(folder, "nginx.conf").write_text(
            f"daemon off; master_process off; pid pid; events {{}} http {{ {own_files}\n{site} }}",
            encoding="utf-8",
        )
        with subprocess.Popen([nginx, "-p", folder, "-c", "nginx.conf", "-e", "log"]) as process:
            try:
                while not _listens(port):
                    assert process.poll() is None, Path(folder, "log").read_text(encoding="utf-8")
                    time.sleep(0.02)
                yield
            finally:
                process.terminate()


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0

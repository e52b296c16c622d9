"""Install Hanpan outside the checkout, and play its demo.

python -m tests.scripts.try_install dist/hanpan-1.0.0-py3-none-any.whl
python -m tests.scripts.try_install git+file://$PWD
"""

import html
import os
import re
import subprocess
import sys
import time
import venv
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import httpx

from core.games import GAMES

MOVES = 40
"""In each game, most of them by the installed computer players."""
TIMEOUT = 240


def install(requirement, folder):
    venv.create(folder, with_pip=True)
    programs = folder / ("Scripts" if os.name == "nt" else "bin")
    subprocess.run([programs / "pip", "install", "-q", requirement], check=True)
    return programs / "hanpan"


def play(demo, game, earlier):
    """Tap at random in the private chat, against the computer. Gives the table's address."""
    rng, deadline = Random(1), time.monotonic() + TIMEOUT
    for text in "/start", f"/{game}":
        demo.post("/demo/act", json={"type": "say", "chat": "private", "text": text})
    while time.monotonic() < deadline:
        time.sleep(0.05)
        page = demo.get("/").raise_for_status().text
        table = re.search(r'src="(/t/\w+)', page)
        if not table or table[1] == earlier:
            continue
        if demo.get(f"{table[1]}.json").json()["moves"] >= MOVES:
            for shown in page, demo.get(table[1]).raise_for_status().text:
                for asset in re.findall(r'(?:src|href)="(/(?:static|demo)/[^"#]+)', shown):
                    demo.get(asset).raise_for_status()
            demo.post("/demo/act", json={"type": "say", "chat": "private", "text": "/end yes"})
            return table[1]
        if hands := [message for message in page.split("<article") if 'press="m:' in message]:
            message = hands[-1]
            buttons = re.findall(r'data-press="(m:[^"]*)"', message)
            number = int(re.search(r'data-message="(\d+)"', message)[1])
            data = html.unescape(rng.choice(buttons))
            press = {"type": "press", "chat": "private", "message": number, "data": data}
            demo.post("/demo/act", json=press).raise_for_status()
    raise SystemExit(f"{game} did not reach move {MOVES}:\n{page}")


def main(requirement):
    with TemporaryDirectory() as folder:
        command = [install(requirement, Path(folder, "venv")), "demo"]
        environment = {
            k: v for k, v in os.environ.items() if not k.startswith(("HANPAN", "PYTHON"))
        }
        environment |= {"HANPAN_PORT": "0", "HANPAN_TIME_SCALE": "0.02", "XDG_DATA_HOME": folder}
        environment |= {"HANPAN_API_URL": "http://127.0.0.1:9"}
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
        with subprocess.Popen(command, cwd=folder, env=environment, **pipes) as process:
            try:
                greeting = process.stdout.readline()
                print(greeting, end="")
                url, table = re.search(r"http://[\d.:]+", greeting)[0], None
                with httpx.Client(base_url=url, trust_env=False, timeout=60) as demo:
                    for game in GAMES:
                        table = play(demo, game, table)
                        print(f"{game}: played to move {MOVES}")
            finally:
                process.terminate()
                print(log := process.stdout.read(), end="")
        if process.returncode or " ERROR " in log:
            raise SystemExit("the demo logged an error, or did not stop cleanly")


if __name__ == "__main__":
    main(sys.argv[1])

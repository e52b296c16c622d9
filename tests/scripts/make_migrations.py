"""Write the migrations that the models need: `python -m tests.scripts.make_migrations`."""

import subprocess
import sys

from core.storage.database import configuration
from telegram_bot.models import APPS

CONFIG = configuration("sqlite://:memory:", APPS)

if __name__ == "__main__":
    command = [sys.executable, "-m", "tortoise", "-c", "tests.scripts.make_migrations.CONFIG"]
    # The core's first: made together, the bot's migration lacks its dependency on it.
    subprocess.run([*command, "makemigrations", "core"], check=True)
    subprocess.run([*command, "makemigrations"], check=True)

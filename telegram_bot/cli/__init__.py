"""The `hanpan` command: parsing, wiring and printing only."""

from importlib import import_module

import click

COMMANDS = {
    "demo": "demo",
    "run": "serve",
    "bot": "serve",
    "viewer": "serve",
    "owner": "onboarding",
    "check": "check",
    "advise": "advise",
    "review": "review",
    "import": "imports",
    "arena": "arena",
    "doctor": "doctor",
    "backup": "backup",
    "restore": "backup",
}
"""Each command, and the module here that defines it as `<name>_command`."""


class _Commands(click.Group):
    """Imports a command only when it is run, so that `check` does not load a web server."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        module = import_module(f"{__name__}.{COMMANDS[cmd_name]}")
        command: click.Command = getattr(module, f"{cmd_name}_command")
        return command


@click.group(cls=_Commands)
@click.version_option(package_name="hanpan")
def main() -> None:
    """Kuhhandel and Tichu, dealt and refereed in Telegram."""

"""The entry point. A subcommand is imported only when it runs, so that `mazzo verify` starts quickly."""

import pkgutil
from importlib import import_module
from typing import Any

import click

from service.cli import commands
from service.common.settings import SetupError


class _Subcommands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(module.name.replace("_", "-") for module in pkgutil.iter_modules(commands.__path__))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = import_module(f"{commands.__name__}.{cmd_name.replace('-', '_')}").command
        command.name = cmd_name
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except SetupError as error:
            raise click.ClickException(str(error)) from None


@click.group(cls=_Subcommands, context_settings={"show_default": True, "help_option_names": ["-h", "--help"]})
@click.version_option(package_name="mazzo")
def main() -> None:
    """An event-sourced card game service with provably fair deals."""

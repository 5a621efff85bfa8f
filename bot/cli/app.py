"""The commands. Each imports its heavy libraries when it runs."""

from importlib import import_module
from typing import Annotated

import typer

from bot.home import discard_damaged_catalogues
from kb.errors import NodefailError

_COMMANDS = ("diagnose", "chat", "preflight", "check", "mcp", "serve", "digest", "doctor")


def build(first_word: str = "") -> typer.Typer:
    """With only the command that this word names, if it names one, as each takes time to load."""
    app = typer.Typer(
        help="Says why your EKS or Kubernetes-on-AWS nodes won't come up.",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(_options)
    for name in [first_word] if first_word in _COMMANDS else _COMMANDS:
        app.command(name)(import_module(f"bot.cli.{name}").command)
    if first_word not in _COMMANDS:
        from bot.cli import db, kb, kb_export, kb_import

        kb.app.command("import")(kb_import.command)
        kb.app.command("export")(kb_export.command)
        app.add_typer(kb.app, name="kb")
        app.add_typer(db.app, name="db")
    return app


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"nodefail {version('nodefail')}")
        raise typer.Exit


def _options(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Print the version."),
    ] = False,
) -> None:
    pass


def describe(error: Exception) -> str:
    if isinstance(error, NodefailError | OSError):
        return str(error)
    if usage := getattr(error, "format_message", None):
        return f"{usage() or 'Give a command.'} Try --help."
    if discard_damaged_catalogues():
        return "the compiled rules were damaged, and have been discarded; run this again"
    from bot.history.database import fault

    if why := fault(error):
        return f"the database cannot be used: {why}; try `nodefail doctor`"
    return f"internal error ({type(error).__name__}); NODEFAIL_DEBUG=1 shows where"

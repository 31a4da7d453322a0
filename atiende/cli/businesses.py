"""`atiende business`. Each subcommand imports its own code, so that `--help` stays quick."""

from pathlib import Path
from typing import Annotated

import typer

from atiende.cli.errors import plain_errors

app = typer.Typer(
    help="Host several businesses on one installation. Running servers follow within seconds.",
    no_args_is_help=True,
    rich_markup_mode=None,
)

FolderArgument = Annotated[Path, typer.Argument(metavar="DIR", help="Its files and its .env.")]
IdArgument = Annotated[str, typer.Argument(metavar="ID")]


@app.command("add")
def add_business(folder: FolderArgument) -> None:
    """Copy a business's folder into the database, with its settings encrypted."""
    from atiende.cli import hosting

    with plain_errors():
        typer.echo(hosting.run(hosting.add, folder))


@app.command("update")
def update_business(
    folder: FolderArgument,
    force: Annotated[
        bool, typer.Option("--force", help="Even if it loses a setting or changes its number.")
    ] = False,
) -> None:
    """Apply the folder and its .env again."""
    from atiende.cli import hosting

    with plain_errors():
        typer.echo(hosting.run(hosting.update, folder, force))


@app.command("list")
def list_businesses() -> None:
    """Show each business, with its numbers."""
    from atiende.cli import hosting

    with plain_errors():
        typer.echo(hosting.run(hosting.show_all))


@app.command("remove")
def remove_business(business: IdArgument) -> None:
    """Stop serving it, and forget its credentials. Its data stays."""
    from atiende.cli import hosting

    with plain_errors():
        typer.echo(hosting.run(hosting.remove, business))


@app.command("erase")
def erase_business(
    business: IdArgument, yes: Annotated[bool, typer.Option("--yes", help="Do not ask.")] = False
) -> None:
    """Delete all the data of a business that has been removed."""
    if not yes:
        typer.confirm(f'Delete all the data of "{business}", for good?', abort=True)
    from atiende.cli import hosting

    with plain_errors():
        typer.echo(hosting.run(hosting.erase, business))


@app.command("rekey")
def rekey_businesses() -> None:
    """Encrypt all settings again, with the first key in ENCRYPTION_KEY."""
    from atiende.cli import hosting

    with plain_errors():
        typer.echo(hosting.run(hosting.rekey))

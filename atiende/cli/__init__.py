"""The `atiende` command. Each subcommand imports its own code, so that `--help` stays quick."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from atiende.domain.errors import AtiendeError

app = typer.Typer(
    help="A WhatsApp front desk for service businesses.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)

BusinessOption = Annotated[
    str,
    typer.Option(
        "--business",
        "-b",
        metavar="DIR",
        help="A business folder, or an example: studio, clinic, bistro or shop.",
    ),
]


@contextmanager
def _plain_errors() -> Iterator[None]:
    try:
        yield
    except AtiendeError as error:
        typer.echo(error, err=True)
        raise typer.Exit(2) from None


@app.command()
def init(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Where to put it.")],
    example: Annotated[str, typer.Option(help="studio, clinic, bistro or shop.")] = "studio",
) -> None:
    """Create a business folder and a .env to start from."""
    from atiende.cli.starter import create_folder

    with _plain_errors():
        typer.echo(create_folder(folder, example))


@app.command()
def serve(
    business: BusinessOption = ".",
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535)] = 8000,
) -> None:
    """Answer WhatsApp webhooks, and serve the API."""
    from atiende.cli.server import run_server

    with _plain_errors():
        run_server(business, host, port)


@app.command()
def chat(
    business: BusinessOption = ".",
    json: Annotated[bool, typer.Option("--json", help="One JSON line in, one out.")] = False,
) -> None:
    """Talk to the desk in the terminal, on a throw-away database."""
    from atiende.cli.terminal import run_chat

    with _plain_errors():
        run_chat(business, as_json=json)

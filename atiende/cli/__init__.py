"""The `atiende` command. Each subcommand imports its own code, so that `--help` stays quick."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from atiende.cli import businesses
from atiende.cli.errors import plain_errors

app = typer.Typer(
    help="A WhatsApp front desk for service businesses.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.add_typer(businesses.app, name="business")

BusinessOption = Annotated[
    str,
    typer.Option(
        "--business",
        "-b",
        metavar="DIR",
        help="A business folder, or an example: studio, clinic, bistro or shop.",
    ),
]

ServedOption = Annotated[
    str,
    typer.Option(
        "--business", "-b", metavar="DIR", help="A business folder, or a hosted business's id."
    ),
]


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        typer.echo(f"atiende {version('atiende')}")
        raise typer.Exit


@app.callback()
def _start(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version and exit.")
    ] = False,
) -> None:
    # At Python's default, a fifth of the start-up goes to searching the libraries for garbage.
    gc.set_threshold(50_000, 10, 10)


@contextmanager
def _served(business: str) -> Iterator[str]:
    from atiende.cli.served import served_folder

    with plain_errors(), served_folder(business) as folder:
        yield folder


@app.command()
def init(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Where to put it.")],
    example: Annotated[
        str | None, typer.Option(help="Copy studio, clinic, bistro or shop.")
    ] = None,
) -> None:
    """Create a business folder and a .env to start from."""
    from atiende.cli.starter import create_folder

    with plain_errors():
        typer.echo(create_folder(folder, example))


@app.command()
def serve(
    business: BusinessOption = ".",
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535)] = 8000,
    workers: Annotated[bool, typer.Option(help="Also take turns and send.")] = True,
) -> None:
    """Answer WhatsApp webhooks, and serve the console and the API."""
    from atiende.cli.server import run_server

    with plain_errors():
        run_server(business, host, port, workers=workers)


@app.command()
def worker(
    business: BusinessOption = ".",
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="For /healthz and /metrics.")
    ] = None,
) -> None:
    """Take turns and send, beside any number of others, on PostgreSQL and Redis."""
    from atiende.cli.server import run_worker

    with plain_errors():
        run_worker(business, host, port)


@app.command()
def demo(
    business: BusinessOption = "studio",
    port: Annotated[int, typer.Option(min=0, max=65535, help="If busy, another is used.")] = 8000,
    browser: Annotated[bool, typer.Option(help="Open it in the browser.")] = True,
) -> None:
    """Try the simulator and the console on a sample week. Nothing is kept."""
    from atiende.cli.demo import run_demo

    with plain_errors():
        run_demo(business, port, browser=browser)


@app.command()
def chat(
    business: BusinessOption = ".",
    json: Annotated[bool, typer.Option("--json", help="One JSON line in, one out.")] = False,
) -> None:
    """Talk to the desk in the terminal, on a throw-away database."""
    from atiende.cli.terminal import run_chat

    with plain_errors():
        run_chat(business, as_json=json)


@app.command("eval")
def run_tests(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="Files, or their folder.")],
    tag: Annotated[list[str] | None, typer.Option(help="Only tests with one of these.")] = None,
    skip_tag: Annotated[list[str] | None, typer.Option(help="No test with this tag.")] = None,
    repeat: Annotated[int, typer.Option(min=1, max=100, metavar="K", help="Report pass^K.")] = 1,
    jobs: Annotated[int, typer.Option(min=1, max=64, help="Conversations at a time.")] = 4,
    junit: Annotated[Path | None, typer.Option(metavar="FILE", help="Write JUnit XML.")] = None,
) -> None:
    """Run conversation tests, and exit with 1 if one fails."""
    from atiende.cli.evaluate import run_eval

    with plain_errors():
        passed = run_eval(files, tag or (), skip_tag or (), repeat, jobs, junit)
    raise typer.Exit(0 if passed else 1)


@app.command("import")
def import_table(
    words: Annotated[list[str], typer.Argument(metavar="[KIND] FILE", help="A .csv or an .xlsx.")],
    business: ServedOption = ".",
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Check it, write nothing.")] = False,
) -> None:
    """Bring in a catalog, orders, contacts or bookings: every row, or none."""
    from atiende.cli.transfer import run_import

    with _served(business) as folder:
        typer.echo(run_import(words, folder, dry_run=dry_run, kept=folder == business))


@app.command("export")
def export_table(
    kind: Annotated[str, typer.Argument(metavar="KIND", help="What to write.")],
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A .csv, an .xlsx or a folder.")],
    business: ServedOption = ".",
) -> None:
    """Write the catalog, orders, contacts, bookings or messages, or the console's "folder"."""
    from atiende.cli.transfer import run_export

    with _served(business) as folder:
        typer.echo(run_export(kind, file, folder))


@app.command("templates")
def show_templates(
    business: ServedOption = ".",
    submit: Annotated[bool, typer.Option("--submit", help="Submit those missing.")] = False,
) -> None:
    """Show whether WhatsApp has approved the templates that reminders need."""
    from atiende.cli.templates import run_templates

    with _served(business) as folder:
        worked = run_templates(folder, submit=submit)
    raise typer.Exit(0 if worked else 1)


@app.command("doctor")
def examine(business: ServedOption = ".") -> None:
    """Check the business folder and every credential, and exit with 1 if one fails."""
    from atiende.cli.doctor import run_doctor

    with _served(business) as folder:
        healthy = run_doctor(folder)
    raise typer.Exit(0 if healthy else 1)


@app.command()
def graph(business: BusinessOption = "") -> None:
    """Print the graph as a Mermaid diagram, with the business's added agents."""
    from atiende.business.folder import FILE_NAME, find_business
    from atiende.graph.team import Team

    with plain_errors():
        team = Team(find_business(business or ("." if Path(FILE_NAME).exists() else "studio")))
    typer.echo(team.graph.get_graph().draw_mermaid())


@app.command()
def invite(
    business: ServedOption = ".",
    user: Annotated[str, typer.Option(help="An existing user, to set a new password.")] = "",
) -> None:
    """Print a one-time link that makes an owner's account for the console."""
    from atiende.cli.invitation import invitation_link

    with _served(business) as folder:
        typer.echo(invitation_link(folder, user))


@app.command("backup")
def back_up(
    file: Annotated[
        Path, typer.Argument(metavar="[FILE]", help="A new file, or a folder for a dated one.")
    ] = Path(),
    business: BusinessOption = ".",
) -> None:
    """Copy the whole database to one file. The server may be running."""
    from atiende.cli.copies import run_backup

    with plain_errors():
        typer.echo(run_backup(file, business))


@app.command()
def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A backup.")],
    business: BusinessOption = ".",
) -> None:
    """Bring a backup into an empty database, without sending anything again."""
    from atiende.cli.copies import run_restore

    with plain_errors():
        typer.echo(run_restore(file, business))


@app.command()
def move(
    url: Annotated[str, typer.Argument(metavar="URL", help="postgresql://user@host/name")],
    business: BusinessOption = ".",
) -> None:
    """Move a stopped SQLite installation to an empty PostgreSQL database."""
    from atiende.cli.copies import run_move

    with plain_errors():
        typer.echo(run_move(url, business))


@app.command()
def deliveries(
    retry: Annotated[
        str | None, typer.Option(metavar="ID|all", help='"all" skips those that may have arrived.')
    ] = None,
    business: ServedOption = ".",
) -> None:
    """List the messages and errands that were given up, or try them again."""
    from atiende.cli.deliveries import run_deliveries

    with _served(business) as folder:
        run_deliveries(folder, retry, typer.echo)

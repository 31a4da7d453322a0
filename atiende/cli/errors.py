"""A mistake that the user can mend ends a command with its words, and no traceback."""

from collections.abc import Iterator
from contextlib import contextmanager

import typer

from atiende.domain.errors import AtiendeError


@contextmanager
def plain_errors() -> Iterator[None]:
    try:
        yield
    except AtiendeError as error:
        typer.echo(error, err=True)
        raise typer.Exit(2) from None

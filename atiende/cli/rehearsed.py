"""The business that `chat` and `eval` talk to."""

from pathlib import Path

import typer

from atiende.graph.team import Team
from atiende.runtime.databases import database_url
from atiende.runtime.setup.edited import as_served
from atiende.settings import Settings, load_settings


def load_desk(folder: Path) -> tuple[Team, Settings]:
    """As `serve` would have it. Where that is not as the folder says, the user is told."""
    team, settings = Team(folder), load_settings(folder)
    team, notes = as_served(team, database_url(folder, settings))
    for note in notes:
        typer.echo(note, err=True)
    return team, settings

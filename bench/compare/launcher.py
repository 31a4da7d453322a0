"""The real `atiende` command, but each business has a clock that the benchmark can set.

`BENCH_LEAD` is the process's own lead over the real clock, in seconds.
"""

import os
from copy import copy
from datetime import UTC, datetime, timedelta

from fastapi import Request

from atiende import cli
from atiende.cli import server
from atiende.runtime.hosting.installation import Installation
from atiende.store import tables
from atiende.web.app import create_app
from atiende.web.tenants import tenant_of

_SET_UP = {"businesses", "revisions", "resources"}


class ShiftedClock:
    def __init__(self):
        self.lead = timedelta(seconds=float(os.environ["BENCH_LEAD"]))

    def __call__(self):
        return datetime.now(UTC) + self.lead


class ShiftedInstallation(Installation):
    def __init__(self, database, settings):
        super().__init__(database, settings, ShiftedClock())

    async def _open(self, *arguments):
        view = copy(self)
        view.clock = ShiftedClock()
        return await Installation._open(view, *arguments)


async def set_clock(request: Request, lead: float):
    tenant_of(request).desk.store.clock.lead = timedelta(seconds=lead)


async def do_what_is_due(request: Request):
    """The process's sweep goes by its own clock, and so misses a business that is ahead of it."""
    await tenant_of(request).desk.drain()


async def forget_customers(request: Request):
    await request.app.state.installation.store.write(delete_customers)


def delete_customers(tx):
    """Of every business, with all that they said and booked."""
    for table in reversed(tables.metadata.sorted_tables):
        if table.name not in _SET_UP:
            tx.change(table.delete())


def create_app_with_controls(installation):
    app = create_app(installation)
    for control in (set_clock, do_what_is_due, forget_customers):
        app.post(f"/api/bench/{control.__name__}")(control)
    return app


if __name__ == "__main__":
    server.Installation, server.create_app = ShiftedInstallation, create_app_with_controls
    cli.app(prog_name="atiende")

"""Checks of the server's own parts."""

import asyncio
import os
from collections.abc import Iterator
from contextlib import closing, suppress
from ipaddress import ip_address
from pathlib import Path
from urllib.parse import urlsplit

from sqlalchemy import inspect
from sqlalchemy.exc import DBAPIError

from atiende.graph.team import Team
from atiende.runtime.databases import database_url, unit
from atiende.runtime.doctor.findings import Check, Finding, known, off
from atiende.settings import Settings
from atiende.store import alerts, tables
from atiende.store.database import Database, Tx
from atiende.store.engines import INSTALL_POSTGRES

_SQLITE = "sqlite:///"


def checks(folder: Path, settings: Settings, team: Team | None) -> Iterator[Check]:
    url, business = database_url(folder, settings), team.business.id if team else ""
    yield "Database", lambda: asyncio.to_thread(_database, url, business)
    if redis_url := settings.redis_url:
        yield "Redis", lambda: _redis(redis_url.get_secret_value())
    if settings.public_url:
        yield known("Public URL", _public_url(settings.public_url))
    else:
        yield off("Public URL", "PUBLIC_URL, so alerts carry no link")
    yield known("API", Finding("ok", "On.")) if settings.api_token else off("API", "API_TOKEN")


def _database(url: str, business: str) -> Finding:
    if url.startswith(_SQLITE) and ":memory:" not in url:
        file = Path(url.removeprefix(_SQLITE).partition("?")[0]).absolute()
        nearest = next(path for path in (file, *file.parents) if path.exists())
        if not os.access(nearest, os.W_OK) or (nearest != file and not nearest.is_dir()):
            return Finding("FAIL", f"{file} cannot be written. Set DATABASE_URL to another place.")
        if nearest != file:
            return Finding("ok", f"`atiende serve` will create {file}.")
    with closing(Database(url)) as database:
        try:
            standing = database.read(unit(business, _open_alerts))
        except DBAPIError as error:
            reason = str(error.orig).partition("\n")[0]
            return Finding("FAIL", f"It cannot be opened: {reason}\nCheck DATABASE_URL.")
    if standing:
        return Finding("warn", "\n".join(["It holds open alerts:", *standing]))
    return Finding("ok", "It opens, and holds no open alert.")


async def _redis(url: str) -> Finding:
    try:
        from redis.asyncio import Redis, RedisError
    except ImportError:
        return Finding("FAIL", f"REDIS_URL needs more libraries. {INSTALL_POSTGRES}")
    try:
        async with Redis.from_url(url) as redis:
            await redis.ping()
    except (RedisError, ValueError) as error:
        return Finding("FAIL", f"It does not answer ({type(error).__name__}). Check REDIS_URL.")
    return Finding("ok", "It answers.")


def _open_alerts(tx: Tx) -> list[str]:
    if not inspect(tx.connection).has_table(tables.alerts.name):
        return []
    return [
        f"{row.kind}, last on {row.repeated_at:%Y-%m-%d %H:%M} UTC: {row.detail}"
        for row in alerts.standing(tx)
    ]


def _public_url(url: str) -> Finding:
    try:
        parts = urlsplit(url)
        host, _ = parts.hostname or "", parts.port
    except ValueError:
        host = ""
    if not host or parts.username or any(mark in url for mark in "?# "):
        return Finding("FAIL", "Write PUBLIC_URL as https://host, with no query or password.")
    if parts.path.endswith("/whatsapp"):
        return Finding("FAIL", "PUBLIC_URL is the server's address. Leave out the webhook's path.")
    if parts.scheme != "https" or "_" in host or not _is_public(host):
        mend = "Put a proxy or a tunnel in front, and set PUBLIC_URL to its address."
        return Finding("warn", f"Providers need a public HTTPS host, with no underscore. {mend}")
    return Finding("ok", url)


def _is_public(host: str) -> bool:
    with suppress(ValueError):
        return ip_address(host).is_global
    return "." in host and not host.endswith((".local", ".localhost"))

"""Tells the owner what needs them, in the business's language."""

import re
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from aiohttp import ClientSession

from atiende.booking.hours import is_open, next_opening
from atiende.business.model import Business
from atiende.domain.errands import Errand, ErrandHandler
from atiende.language.speaker import Speaker, messages
from atiende.settings import Settings
from atiende.store import bulletins
from atiende.store.database import NotFound, Record, Store, Tx
from atiende.store.tables import contacts, conversations
from atiende.tools.alerts import AlertWebhook, Bulletin, Route, Telegram

_PATIENCE = timedelta(minutes=30)  # of opening time
_MINUTE = timedelta(minutes=1)
_LATE = timedelta(minutes=5)
_MOST_LISTED = 10


@dataclass(frozen=True, slots=True)
class _Customer:
    conversation: int
    name: str | None
    flagged: bool


@dataclass(frozen=True, slots=True)
class Herald:
    """Handles the errands of one route."""

    store: Store
    business: Business
    public_url: str | None
    route: Route

    async def __call__(self, errand: Errand) -> None:
        news = errand.payload
        customers = await self.store.read(_customers, news["conversations"])
        late = self.store.clock() - datetime.fromisoformat(news["at"]) > _LATE
        if late and customers and not any(customer.flagged for customer in customers):
            return  # staff dealt with it while this route was down
        about = [{"id": number, "link": self._link(number)} for number in news["conversations"]]
        facts = {"id": errand.key, "business": self.business.name, **news, "conversations": about}
        text = "\n".join(filter(None, self._lines(news, customers)))
        await self.route.deliver(Bulletin(text, facts))

    def _lines(self, news: dict[str, Any], customers: Sequence[_Customer]) -> list[str | None]:
        say = Speaker(self.business, self.business.language, self.business.zone).say
        event, detail, shown = news["event"], news["detail"], customers[:_MOST_LISTED]
        names = [customer.name or say("alert.someone") for customer in shown]
        links = [self._link(customer.conversation) for customer in shown]
        headline = say(
            self._headline(event, news["reason"]), name=names[0] if names else say("alert.someone")
        )
        heading = f"{self.business.name} · {headline}"
        if event == "handoff":
            return [heading, detail, *links]
        if event == "waiting":
            listed = (f"• {n} {link or ''}".strip() for n, link in zip(names, links, strict=True))
            more = len(customers) - len(shown)
            return [heading, *listed, say("alert.more", count=more) if more else None]
        advice = say("alert.folded" if event == "send_failed" else "alert.doctor")
        return [heading, detail and say("alert.detail", detail=detail), *links, advice]

    def _headline(self, event: str, reason: str) -> str:
        """The most exact that there is: the kinds of alert are an open set."""
        family = re.split("[:_]", reason)[0]
        keys = (f"alert.{event}_{reason}", f"alert.{event}_{family}", f"alert.{event}")
        return next(key for key in keys if key in messages(self.business.language))

    def _link(self, conversation: int) -> str | None:
        return self.public_url and f"{self.public_url}/inbox/{conversation}"


@asynccontextmanager
async def connect_alerts(
    store: Store, business: Business, settings: Settings
) -> AsyncIterator[dict[str, ErrandHandler]]:
    async with ClientSession() as http:
        routes: dict[str, Route] = {}
        if settings.telegram_bot_token:
            routes[bulletins.TELEGRAM] = Telegram(http, settings)
        if settings.alert_webhook_url:
            routes[bulletins.WEBHOOK] = AlertWebhook(http, settings, store.clock)
        yield {
            kind: Herald(store, business, settings.public_url, route)
            for kind, route in routes.items()
        }


async def remind_of_waiting(store: Store, business: Business) -> None:
    def settled_or_overdue(tx: Tx) -> list[Record]:
        return [
            row
            for row in bulletins.watched(tx)
            if not bulletins.is_unattended(row) or _has_waited(business, row.announced_at, tx.now)
        ]

    if rows := await store.read(settled_or_overdue):
        await store.write(bulletins.remind, rows)


def _has_waited(business: Business, since: datetime, now: datetime) -> bool:
    """Never true while it is closed, so that nobody is reminded at night."""
    if not is_open(business, now):
        return False
    waited, moment = timedelta(0), since
    while waited < _PATIENCE and moment + _MINUTE <= now:
        if is_open(business, moment):
            waited, moment = waited + _MINUTE, moment + _MINUTE
        else:
            moment = next_opening(business, moment) or moment + _MINUTE
    return waited >= _PATIENCE


def _customers(tx: Tx, numbers: Sequence[int]) -> list[_Customer]:
    found = []
    for number in numbers:
        with suppress(NotFound):  # merged into another since
            row = tx.get(conversations, number)
            contact = tx.get(contacts, row.contact_id)
            found.append(_Customer(number, contact.name or contact.phone, bool(row.flagged_at)))
    return found

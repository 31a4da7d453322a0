"""Each resource's bookings as an iCalendar feed. Its address is its only credential."""

import asyncio
from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime, timedelta
from hashlib import sha256

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel

from atiende.business.model import Business, Resource
from atiende.runtime.calendar.drafts import draft_of
from atiende.store.calendar import feeds, mirror
from atiende.store.database import NotFound, Record, Tx
from atiende.web.api_base import TheDesk, api_router
from atiende.web.schemas import Listing
from atiende.web.tenants import site_of

_PAST = timedelta(days=30)

public = APIRouter(include_in_schema=False)
private = api_router()


class FeedView(BaseModel):
    resource: str
    url: str


@private.get("/feeds")
async def list_feeds(desk: TheDesk, request: Request) -> Listing[FeedView]:
    tokens = await desk.store.write(feeds.tokens)
    views = [_view(request, resource, tokens[resource]) for resource in desk.business.resources]
    return Listing(items=views, next=None)


@private.post("/feeds/{resource}/renew")
async def renew_feed(desk: TheDesk, request: Request, resource: str) -> FeedView:
    if resource not in desk.business.resources:
        raise NotFound("There is no such resource.")
    return _view(request, resource, await desk.store.write(feeds.renew, resource))


@public.get("/feeds/{token}.ics")
async def show_feed(desk: TheDesk, token: str) -> Response:
    business = desk.business
    resource, bookings = await desk.store.read(_contents, business, token)
    # A full diary takes half a second to write out, and the database has few readers to spare.
    feed = await asyncio.to_thread(_render, business, resource, bookings, token, desk.store.clock())
    headers = {"Cache-Control": "private, no-store", "X-Robots-Tag": "noindex"}
    return Response(feed, media_type="text/calendar", headers=headers)


def _view(request: Request, resource: str, token: str) -> FeedView:
    return FeedView(resource=resource, url=f"{site_of(request)}/feeds/{token}.ics")


def _contents(tx: Tx, business: Business, token: str) -> tuple[Resource, Sequence[Record]]:
    resource = business.resources.get(feeds.resource_with(tx, token))
    if resource is None:
        raise NotFound("There is no such feed.")
    return resource, mirror.standing(tx, resource.id, _PAST)


def _render(
    business: Business, resource: Resource, bookings: Sequence[Record], token: str, now: datetime
) -> bytes:
    from icalendar import Calendar, Event  # slow to import, and most never ask for a feed

    subjects = defaultdict(list)
    for booking in bookings:
        subjects[mirror.subject_of(business, booking)].append(booking)
    feed = Calendar()
    feed.add("prodid", "-//Atiende//Bookings//EN")
    feed.add("version", "2.0")
    feed.add("x-wr-calname", " · ".join(filter(None, (business.name, resource.name))))
    for subject, shown in subjects.items():
        draft = draft_of(business, sha256(f"{token}:{subject}".encode()).hexdigest(), shown)
        event = Event()
        event.add("uid", draft.id)
        event.add("dtstamp", now)
        event.add("dtstart", draft.start)
        event.add("dtend", draft.end)
        event.add("summary", draft.title)
        event.add("description", "\n".join(draft.lines))
        feed.add_component(event)
    return bytes(feed.to_ical())

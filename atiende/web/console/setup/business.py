"""The business's details, hours, booking rules and wording."""

import re
from typing import Any

from fastapi import Response

from atiende.business.phones import parse_listed_phone
from atiende.business.weekly import show_clock
from atiende.business.wording import LONGEST, WORDING
from atiende.domain.messages import Language
from atiende.language.speaker import messages
from atiende.web.console.places import places
from atiende.web.console.setup import week
from atiende.web.console.setup.forms import (
    Editor,
    Fields,
    Version,
    router,
    save,
    show,
    ticked,
    typed,
)
from atiende.web.console.visitor import Mistake

_DETAILS = ("name", "address", "phone", "website", "language", "timezone", "country", "currency")
_WEBSITE = re.compile(r"(https?://)?([\w-]+\.)+[^\W\d_]{2,}(:\d+)?([/?#]\S*)?", re.IGNORECASE)
_RULES = ("notice", "step", "proposal", "cutoff", "follow_up", "hold")


@router.get("/business")
async def details(visitor: Editor) -> Response:
    return show(visitor, "business", **places(visitor.language))


@router.post("/business")
async def save_details(visitor: Editor, form: Fields, version: Version) -> Response:
    business, patch = visitor.business, typed(form, *_DETAILS)
    # What the business's file already says is let be.
    if patch["phone"] not in (None, business.phone):
        parse_listed_phone(patch["phone"], patch["country"] or business.country)
    if patch["website"] not in (None, business.website) and not _WEBSITE.fullmatch(
        patch["website"]
    ):
        raise Mistake("setup.bad_website", 422, value=patch["website"])
    return await save(visitor, patch, version, "business")


@router.get("/hours")
async def hours(visitor: Editor) -> Response:
    return show(visitor, "hours")


@router.post("/hours")
async def save_hours(visitor: Editor, form: Fields, version: Version) -> Response:
    patch = {
        "hours": week.typed_hours(form, visitor.language) or None,
        "closed": week.typed_dates(form),
    }
    return await save(visitor, patch | ticked(form, "closed_on_holidays"), version, "hours")


@router.get("/rules")
async def rules(visitor: Editor) -> Response:
    return show(visitor, "rules", quiet=[*map(show_clock, visitor.business.booking.quiet_hours)])


@router.post("/rules")
async def save_rules(visitor: Editor, form: Fields, version: Version) -> Response:
    booking = typed(form, "horizon_days", *(f"{rule}_minutes" for rule in _RULES)) | {
        "reminder_minutes": form.getlist("reminder_minutes") or "none",
        "quiet_hours": f"{form.get('quiet_from', '')}-{form.get('quiet_to', '')}",
    }
    return await save(visitor, {"booking": booking}, version, "rules")


@router.get("/wording")
async def wording(visitor: Editor, of: Language | None = None) -> Response:
    business = visitor.business
    of = of or business.language
    own = dict(business.wording.get(of, {}))
    if of == business.language and business.welcome:
        own["welcome"] = business.welcome
    usual = {key: messages(of)[key].replace("{business}", business.name) for key in WORDING}
    return show(visitor, "wording", of=of, own=own, usual=usual, kept=WORDING, longest=LONGEST)


@router.post("/wording")
async def save_wording(visitor: Editor, of: Language, form: Fields, version: Version) -> Response:
    business, own = visitor.business, typed(form, *WORDING)
    patch: dict[str, Any] = {"wording": {of: own}}
    if of == business.language:  # the top-level welcome comes first, and has no placeholders
        if own["welcome"] == business.welcome:
            own["welcome"] = None
        else:
            patch["welcome"] = None
    if not any(own.values()):
        patch["wording"] = {of: None} if business.wording.keys() - {of} else None
    return await save(visitor, patch, version, "wording", f"/setup/wording?of={of}")

"""Renders pages in the visitor's language."""

import re
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any
from urllib.parse import quote
from uuid import uuid4

import yaml
from babel.dates import format_date, format_timedelta
from fastapi import Request
from fastapi.responses import HTMLResponse, RedirectResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from atiende.domain.messages import LANGUAGES, Language
from atiende.language.speaker import Speaker
from atiende.web.console.visitor import Visitor, language_of
from atiende.web.tenants import tenant_of

FOLDER = Path(__file__).parent
_NOTICE_COOKIE = "atiende_notice"
# Pages link from the root. Only their own markup can match, since users' quotes are escaped.
_LINK = re.compile(r'(\s(?:href|src|action|formaction)=")/(?!/|static/)')

_TEMPLATES = Environment(
    loader=FileSystemLoader(FOLDER / "templates"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_TEMPLATES.tests["alpha"] = str.isalpha


@cache
def words(language: Language) -> dict[str, str]:
    """Each file of `words/` gives every key in Spanish, Portuguese and English, side by side."""
    column = LANGUAGES.index(language)
    return {
        f"{file.stem}.{key}": texts[column]
        for file in (FOLDER / "words").glob("*.yaml")
        for key, texts in yaml.load(file.read_bytes(), yaml.CBaseLoader).items()
    }


def say(language: Language, key: str, /, **values: object) -> str:
    """With a `count` of one, a key that ends in `_one` is used if there is one."""
    known = words(language)
    singular = known.get(f"{key}_one") if values.get("count") == 1 else None
    return (singular or known[key]).format_map(values)


@dataclass(frozen=True, slots=True)
class Times:
    """Instants as staff read them, in the business's zone."""

    speaker: Speaker
    now: datetime

    def local(self, instant: datetime) -> datetime:
        return instant.astimezone(self.speaker.zone)

    def clock(self, instant: datetime) -> str:
        return self.speaker.time(self.local(instant).time())

    def day(self, instant: datetime) -> str:
        return format_date(self.local(instant).date(), "EEE d MMM", self.speaker.locale)

    def brief(self, instant: datetime) -> str:
        today = self.local(instant).date() == self.local(self.now).date()
        return self.clock(instant) if today else self.day(instant)

    def full(self, instant: datetime) -> str:
        return f"{self.day(instant)}, {self.clock(instant)}"

    def relative(self, instant: datetime) -> str:
        span = instant - self.now
        return format_timedelta(span, "minute", add_direction=True, locale=self.speaker.locale)


@cache
def asset(name: str) -> str:
    """Its address changes with its content, so that browsers may keep it."""
    return f"/static/{name}?v={sha256((FOLDER / 'static' / name).read_bytes()).hexdigest()[:10]}"


def render(
    who: Visitor | Request, template: str, status: int = 200, /, **values: Any
) -> HTMLResponse:
    visitor, request = (who, who.request) if isinstance(who, Visitor) else (None, who)
    desk, language = tenant_of(request).desk, language_of(request)
    speaker = Speaker(desk.business, language, desk.business.zone)
    notice = request.cookies.get(_NOTICE_COOKIE)
    page = _TEMPLATES.get_template(template).render(
        t=lambda key, /, **filled: say(language, key, **filled),
        request=request,
        visitor=visitor,
        business=desk.business,
        language=language,
        speaker=speaker,
        times=Times(speaker, desk.store.clock()),
        demo=bool(request.app.state.demo_secret),
        notice=words(language).get(notice or ""),
        asset=asset,
        fresh_key=lambda: uuid4().hex,
        **values,
    )
    if prefix := tenant_of(request).prefix:
        page = _LINK.sub(rf"\1{prefix}/", page)
    response = HTMLResponse(page, status)
    if notice:
        response.delete_cookie(_NOTICE_COOKIE)
    return response


def go(path: str, notice: str | None = None) -> RedirectResponse:
    """After a form: show this page, with a key of the words as a brief notice."""
    response = RedirectResponse(path, 303)
    if notice:
        response.set_cookie(_NOTICE_COOKIE, notice, max_age=30, httponly=True, samesite="lax")
    return response


def local_path(given: str | None, otherwise: str = "/inbox") -> str:
    """A path that a form asked to return to, if it cannot lead off this site."""
    ours = given and given.startswith("/") and not given.startswith("//") and "\\" not in given
    return quote(given, safe="/?&=%#:+") if given and ours else otherwise


def emphasized(text: str) -> Markup:
    """WhatsApp's *bold*. All else is escaped."""
    parts = re.split(r"(?<!\w)\*([^*\s](?:[^*\n]{0,200}[^*\s])?)\*(?!\w)", text)
    bold = Markup("<b>{}</b>")
    return Markup().join(bold.format(part) if n % 2 else part for n, part in enumerate(parts))

"""The adapter, against a fake that holds it to Google's discovery document."""

import subprocess
import sys
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import httpx
import pytest

from atiende import AtiendeError, EventChanged, EventDraft, TryLater
from atiende.tools.google_calendar import connect_google
from tests.calendar.support import LAURA, MATEO
from tests.fakes.google import ROBOT
from tests.support.talk import settings_from

START = datetime(2027, 3, 2, 15, tzinfo=UTC)
MONTH = (START - timedelta(days=1), START + timedelta(days=30))
DRAFT = EventDraft("abc123", START, START + timedelta(hours=1), "Corte", ("<b>Ana</b> & co",))


@pytest.fixture
def calendar(google):
    return connect_google(settings_from(google.env))


async def test_a_service_account_writes_and_is_named_in_the_mend(google, laura, tmp_path):
    calendar = connect_google(settings_from(google.service_account_env(tmp_path)))
    await calendar.save(LAURA, DRAFT, None)
    assert laura.events[0]["description"] == "&lt;b&gt;Ana&lt;/b&gt; &amp; co"
    with pytest.raises(AtiendeError, match=f"share that calendar with {ROBOT}"):
        await calendar.check("nobody@example.com")
    assert google.calls["token"] == 1


@pytest.mark.parametrize("name", ["primary", ROBOT])
async def test_a_service_accounts_own_calendar_is_refused(google, tmp_path, name):
    calendar = connect_google(settings_from(google.service_account_env(tmp_path)))
    with pytest.raises(TryLater, match="the service account's own calendar") as failure:
        await calendar.events(name, *MONTH)
    assert failure.value.needs_owner


async def test_primary_is_the_owners_calendar_under_oauth(google, calendar):
    google.calendar("primary").add("2027-03-02T10:00", "2027-03-02T11:00")
    assert [event.start for event in await calendar.events("primary", *MONTH)] == [START]


@pytest.mark.parametrize("content", [None, "", "[]", '{"type": "authorized_user"}'])
def test_a_bad_key_file_names_its_setting(google, tmp_path, content):
    file = tmp_path / "key.json"
    if content is not None:
        file.write_text(content)
    with pytest.raises(AtiendeError, match="GOOGLE_SERVICE_ACCOUNT_FILE must be"):
        connect_google(settings_from(google.env | {"GOOGLE_SERVICE_ACCOUNT_FILE": str(file)}))


@pytest.mark.parametrize("role", ["owner", "writer", "writerWithoutPrivateAccess"])
async def test_every_writing_role_passes_the_check(calendar, mateo, role):
    mateo.role = role
    await calendar.check(MATEO)


@pytest.mark.parametrize("role", ["reader", "freeBusyReader", None])
async def test_other_roles_fail_it(calendar, laura, role):
    laura.role = role
    with pytest.raises(AtiendeError, match="Make changes to events"):
        await calendar.check(LAURA)


async def test_an_empty_middle_page_is_not_the_end(google, calendar, laura):
    google.page_size = 2
    for day in range(2, 7):
        laura.add(f"2027-03-0{day}T10:00", f"2027-03-0{day}T11:00")
    assert len(await calendar.events(LAURA, *MONTH)) == 5
    assert google.calls["list"] == 4


async def test_an_all_day_event_follows_its_calendars_clock_change(google, calendar):
    google.calendar("miami", "America/New_York").add("2027-03-14", "2027-03-15")
    (event,) = await calendar.events("miami", *MONTH)
    assert (event.start.hour, event.end - event.start) == (5, timedelta(hours=23))


@pytest.mark.parametrize(
    ("status", "reason"),
    [(403, "rateLimitExceeded"), (429, "rateLimitExceeded"), (503, "backendError")],
)
async def test_a_passing_failure_is_tried_twice(google, calendar, status, reason):
    google.fail("list", status, reason, times=3)
    with pytest.raises(TryLater) as failure:
        await calendar.check(LAURA)
    assert not failure.value.needs_owner
    await calendar.check(LAURA)


async def test_a_disabled_api_needs_the_owner(google, calendar):
    google.fail("list", 403, "accessNotConfigured")
    with pytest.raises(TryLater, match="Enable the Google Calendar API") as failure:
        await calendar.check(LAURA)
    assert failure.value.needs_owner


async def test_a_rejected_token_is_renewed_once(google, calendar):
    await calendar.check(LAURA)
    google.tokens.clear()
    await calendar.check(LAURA)
    assert google.calls["token"] == 2


async def test_a_server_that_is_down_does_not_need_the_owner(google, calendar):
    google.stop()
    with pytest.raises(TryLater) as failure:
        await calendar.check(LAURA)
    assert not failure.value.needs_owner


async def test_a_write_needs_the_current_version_and_a_live_event(calendar, laura):
    first = await calendar.save(LAURA, DRAFT, None)
    await calendar.save(LAURA, replace(DRAFT, title="Tinte"), first)
    with pytest.raises(EventChanged):
        await calendar.save(LAURA, DRAFT, first)
    await calendar.delete(LAURA, DRAFT.id)
    await calendar.delete(LAURA, DRAFT.id)
    assert await calendar.event(LAURA, DRAFT.id) is None
    with pytest.raises(EventChanged):
        await calendar.save(LAURA, DRAFT, None)


@pytest.mark.parametrize("method", ["event", "delete"])
async def test_lost_access_is_not_a_missing_event(calendar, laura, method):
    await calendar.save(LAURA, DRAFT, None)
    laura.role = None
    with pytest.raises(TryLater):
        await getattr(calendar, method)(LAURA, DRAFT.id)


@pytest.mark.parametrize(
    ("query", "fields"),
    [
        ({"sendUpdate": "all"}, {}),
        ({"sendUpdates": "some"}, {}),
        ({}, {"sumary": "typo"}),
        ({}, {"summary": 1}),
        ({}, {"id": "has-hyphen"}),
        ({}, {"end": {"dateTime": "2027-03-02T11:00:00"}}),
        ({}, {"end": {"dateTime": "soon"}}),
    ],
)
def test_the_fake_refuses_what_google_would(google, query, fields):
    google.tokens["t"] = "https://www.googleapis.com/auth/calendar.events"
    edge = {"dateTime": START.isoformat()}
    response = httpx.post(
        f"{google.url}/calendar/v3/calendars/{LAURA}/events",
        params=query,
        json={"start": edge, "end": edge} | fields,
        headers={"Authorization": "Bearer t"},
        trust_env=False,
    )
    assert response.status_code == google.rejected.pop().code == 400


def test_googles_client_is_not_imported_until_it_is_used():
    code = "import sys, atiende.web.app; sys.exit('googleapiclient' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)

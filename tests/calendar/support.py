"""The studio, with a calendar for each of its two teachers."""

import yaml

from atiende.business.folder import find_business

LAURA, MATEO = "laura@example.com", "es.co#mateo@group.calendar.example.com"
TUESDAY = "2027-03-02"


def studio(folder, laura=LAURA, mateo=MATEO, *, slots=False, **more):
    business = yaml.safe_load((find_business("studio") / "business.yaml").read_bytes())
    if laura:
        business["resources"]["laura"] |= {"calendar": laura, "calendar_slots": slots}
    if mateo:
        business["resources"]["mateo"] |= {"calendar": mateo}
    folder.mkdir(exist_ok=True)
    (folder / "business.yaml").write_text(yaml.safe_dump(business | more), encoding="utf-8")
    return folder


async def sync(front):
    """Let the next poll come, and all that follows from it."""
    await front.desk.drain()
    front.clock.skip(seconds=61)
    await front.desk.calendars.poll()
    await front.desk.drain()


async def book(front, clock, *who, service="private", resource="laura", **more):
    start = clock if "T" in clock else f"{TUESDAY}T{clock}"
    booking = await front.book(service, start, *who, resource=resource, **more)
    await front.desk.drain()
    return booking["id"]


async def enter(front, start, resource="laura"):
    body = {"phone": "+573005550199", "service": "private", "start": start, "resource": resource}
    return await front.http.post("/api/bookings", json=body)


async def alerts(front):
    return [alert["detail"] for alert in await front.items("alerts", open=True)]

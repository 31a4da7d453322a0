from datetime import datetime
from io import BytesIO

import pytest
from openpyxl import load_workbook

from atiende.store import usage
from tests.fakes import FakeTwilio
from tests.support.talk import BRUNO, LUCIA

CARLA, DIEGO = "+573005550177", "+573005550178"


async def results(front, month="2027-03"):
    return (await front.http.get("/api/results", params={"month": month})).json()


def spend(tx, usd):
    usage.admit(tx, [usage.Allowance(usage.WHOLE_BUSINESS, 10, 10)])
    usage.charge(tx, 1, usd)


@pytest.fixture
async def march(front):
    """Lucía gets a freed seat, Bruno only asks, Carla needs a person, and Diego says hello."""
    full = await front.book("bachata", "2027-03-03T18:00", None, name="=1+1", seats=2)
    await front.say("bachata el miércoles")
    await front.say("lista de espera")
    await front.http.post(f"/api/bookings/{full['id']}/cancel")
    await front.desk.drain()
    await front.tap(front.fake.sent_to(LUCIA)[-1].options[0])
    await front.say("quiero reservar salsa", BRUNO)
    await front.say("hola", DIEGO)
    await front.say("quiero hablar con una persona", CARLA)
    front.clock.skip(minutes=10)
    await front.staff("reply", 5, text="Hola, soy Marta")
    front.clock.skip(hours=3)
    for hour, mark in (("09", "attended"), ("10", "no_show"), ("11", "attended"), ("12", None)):
        booking = await front.book("private", f"2027-03-01T{hour}:00", None, name="Rosa")
        await front.http.post(
            f"/api/bookings/{booking['id']}/attendance", json={"attendance": mark}
        )
    first, second, third = front.fake.sent[:3]
    for status in ("sent", "read", "delivered", "delivered"):
        for sent, price in ((first, "regular"), (second, "regular"), (third, "free_entry_point")):
            await front.post(front.fake.status(sent, status, pricing=price))
    await front.desk.store.write(spend, 0.03)


async def test_the_figures_of_a_small_month(front, owner, march):
    found = await results(front)
    assert found["figures"] == {
        "conversion": 1 / 2,
        "unaided_share": 3 / 4,
        "no_show_share": 1 / 4,
        "seats_refilled": 1,
        "bot_reply_seconds": pytest.approx(2.5, abs=2.5),
        "staff_reply_seconds": pytest.approx(600, abs=10),
        "billed_per_booking": 2,
        "usd_per_booking": 0.03,
    }
    assert found["handoffs"] == {"human": 1}
    page = (await owner.get("/results")).text
    for shown in ("50%", "75%", "25%", "1 of 4", "2 for one booking", "US$ 0.03", "for a person"):
        assert shown in page
    assert "Nothing to count" in (await owner.get("/results?month=2027-02")).text

    book = load_workbook(BytesIO((await owner.get("/results/workbook?month=2027-03")).content))
    assert [cell.value for cell in book["Summary"][2]][:2] == ["Inquiries that book (%)", 50]
    assert ("=1+1", "s") in [(cell.value, cell.data_type) for cell in book["Bookings"]["D"]]


async def test_a_conversation_counts_in_the_local_month_in_which_it_began(front):
    front.clock.set(datetime.fromisoformat("2027-03-31T23:30-05:00"))
    await front.say("quiero reservar salsa")
    front.clock.skip(days=1)
    await front.book("salsa", "2027-04-06T19:00")
    assert (await results(front))["figures"]["conversion"] == 1
    assert (await results(front, "2027-04"))["totals"]["conversations"] == 0
    front.clock.skip(days=7)
    await front.say("hola")
    assert (await results(front, "2027-04"))["totals"]["conversations"] == 1


async def test_twilio_bills_each_accepted_message_once(open_front):
    front = await open_front(provider=FakeTwilio)
    sent = await front.say("hola")
    await front.settle()
    assert (await results(front))["totals"]["billed"] == 1
    await front.post(front.fake.status(sent, "delivered"))
    assert (await results(front))["totals"]["billed"] == 1


async def test_a_figure_with_nothing_behind_it_says_so(front, owner):
    await front.say("hola")
    page = (await owner.get("/results")).text
    assert "Nobody asked about a service" in page
    assert "Mark who came" in page
    assert (await owner.get("/results?month=2027-13")).status_code == 422

"""How each kind of system is made ready for a round, spoken to, and checked afterwards."""

from datetime import timedelta
from time import perf_counter, sleep

from bench.compare.answers import Recorded, Scripted
from bench.compare.workload import Failed, StaffBooking, Turn, Wait
from tests.support.front import TOKEN

HOSTING = {"ADMIN_TOKEN": TOKEN, "ENCRYPTION_KEY": "a key for a throw-away benchmark database"}

_BETWEEN_FRAGMENTS = 0.3
_PATIENCE = 60
# A clock that had passed a case's `now` would no longer offer the slot that its notice just allows.
_EARLY = timedelta(minutes=2)


def time_turn(number, sender, texts):
    """Seconds from the turn's last webhook to the provider's receipt of the reply."""
    answered = len(number.sent_to(sender))
    for position, text in enumerate(texts):
        sleep(_BETWEEN_FRAGMENTS if position else 0)
        request, sent_at = number.text(sender, text), perf_counter()
        if (status := number.post(request)) != 200:
            raise Failed(f"The webhook of {text!r} was answered with {status}.")
    try:
        reply = number.wait_for(sender, answered + 1, _PATIENCE)[answered]
    except AssertionError as error:
        raise Failed(f"No reply to {texts}: {error}") from None
    if reply.at < sent_at or reply.error:
        raise Failed(f"The reply to {texts} came too soon, or could not be delivered: {reply}")
    return reply.at - sent_at


class Baseline:
    def __init__(self, name, server, model, exchange):
        self.name, self.server, self.model, self._exchange = name, server, model, exchange

    def expect(self, conversations):
        self.conversations, self.model.answer = conversations, Scripted(conversations)

    def prepare(self):
        """New numbers make new threads, with no history."""
        self.numbers = [self._exchange.new_number() for _ in self.conversations]
        for number, conversation in zip(self.numbers, self.conversations, strict=True):
            number.webhook_url = f"{self.server.url}/b/{conversation.business}"

    def play(self, conversation, number):
        """A burst comes as one message, so that it costs one turn and no wait."""
        return [
            (turn, time_turn(number, turn.sender, ["\n".join(turn.texts)]))
            for turn in conversation.turns
        ]

    def check(self):
        texts = (m["content"] or "" for body in self.model.requests for m in body["messages"][1:])
        if errors := [text for text in texts if "error" in text.lower()]:
            raise Failed(f"A tool failed: {errors[0]}")


class Atiende:
    """Each conversation has a hosted business to itself."""

    name = "atiende"

    def __init__(self, server, model, exchange, cases):
        self.server, self.model = server, model
        self.numbers = [self._host(case.folder, exchange.new_number()) for case in cases]

    def expect(self, conversations):
        self.conversations, self.model.answer = conversations, Recorded()

    def prepare(self):
        self._post("/api/bench/forget_customers")
        for conversation, number in zip(self.conversations, self.numbers, strict=True):
            number.forget()
            self._set_clock(number, conversation.now - _EARLY)
            for booking in conversation.set_up:
                self._book(number, booking)

    def play(self, conversation, number):
        timed = []
        for step in conversation.steps:
            match step:
                case Turn(sender, texts):
                    timed.append((step, time_turn(number, sender, texts)))
                case StaffBooking():
                    self._book(number, step)
                case Wait(at):
                    if at:
                        number.finish_receipts()
                        self._set_clock(number, at)
                    self._post(f"{number.webhook_url}/api/bench/do_what_is_due")
        return timed

    def check(self):
        """The rehearsal met the cases' expectations, so the server must end with its bookings."""
        for conversation, number in zip(self.conversations, self.numbers, strict=True):
            address = f"{number.webhook_url}/api/bookings?status=confirmed"
            items = self.server.http.get(address).raise_for_status().json()["items"]
            found = sorted(_summary(item["phone"], item) for item in items)
            ending = conversation.bookings.items()
            wanted = sorted(_summary(phone, one) for phone, bookings in ending for one in bookings)
            if found != wanted:
                raise Failed(f'"{conversation.name}" ended with {found}, not {wanted}.')

    def _host(self, folder, number):
        paths = (path for path in folder.rglob("*") if path.is_file())
        files = {path.relative_to(folder).as_posix(): path.read_text("utf-8") for path in paths}
        business = {"id": number.phone_number_id, "files": files, "settings": number.env}
        number.webhook_url = self._post("/api/businesses", json=business)["url"]
        return number

    def _set_clock(self, number, now):
        lead = number.set_clock(now)
        self._post(f"{number.webhook_url}/api/bench/set_clock", params={"lead": lead})

    def _book(self, number, booking):
        entry = booking.entry.model_dump(mode="json") | {"phone": booking.phone}
        self._post(f"{number.webhook_url}/api/bookings", json=entry)

    def _post(self, address, **request):
        response = self.server.http.post(address, **request)
        if response.is_error:
            raise Failed(f"{address} answered {response.status_code}: {response.text}")
        return response.json()


def _summary(phone, booking):
    return phone, booking["service"], booking["start"][:16], booking["resource"], booking["seats"]

"""What the fakes of Meta and Twilio share: the log of sends, faults, the window and receipts."""

import asyncio
import re
import threading
import time
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta

import aiohttp
from aiohttp import web
from yarl import URL

from tests.fakes.server import Server, require

WINDOW = timedelta(hours=24)


@dataclass(frozen=True)
class Request:
    """A signed webhook. Tamper with it through `dataclasses.replace`."""

    path: str  # with its query
    headers: dict[str, str]  # names in lower case
    body: bytes
    id: str | None = None  # the provider's id of the message that it tells of


@dataclass
class Message:
    """A send, as the customer would see it."""

    to: str  # "+" and digits, or a user id
    text: str
    options: list[tuple[str, str]]  # id and title
    kind: str  # text, buttons, list or template
    tag: str | None
    raw: dict = field(repr=False)  # the JSON or form as received
    template: str | None = None  # its name
    id: str | None = None
    at: float | None = None  # time.perf_counter() when it was accepted
    error: int | None = None  # the code of its failed receipt, if it will never be delivered


@dataclass
class Fault:
    action: str
    value: object = None
    to: str | None = None
    text: str | None = None  # a part of the message's text
    times: float = 1
    retry_after: int | None = None

    def matches(self, message):
        recipient = self.to is None or person(self.to) == person(message.to)
        return self.times > 0 and recipient and (self.text or "") in message.text


def is_user_id(who):
    return bool(re.fullmatch(r"[A-Z]{2}\.[A-Za-z0-9.]{1,132}", who))


def person(who):
    """One key for the spellings that WhatsApp delivers to the same account."""
    if is_user_id(who):
        return who
    digits = re.sub(r"\D", "", who)
    return re.sub(r"^(?:(52)1|(54)9)(?=\d{10}$)|^(55\d\d)9(?=[6-9]\d{7}$)", r"\1\2\3", digits)


def require_text(value, limit, code, name):
    """Limits are counted in UTF-16 units, the strictest reading."""
    require(isinstance(value, str) and value.strip(), code, f"{name} is empty")
    require(len(value.encode("utf-16-le")) <= 2 * limit, code, f"{name} is longer than {limit}")


class FakeProvider(Server):
    """A `sender` or `who` is a phone such as "+573005550101", or a user id such as "CO.7001"."""

    THROTTLED: int
    WINDOW_CLOSED: int

    def __init__(self):
        super().__init__()
        self.webhook_url = None  # the product's base URL; without it no receipt is posted
        self.clock = lambda: datetime.now(UTC)
        self.receipts = ("sent", "delivered")  # what follows each send; () turns them off
        self.media_misses = 0  # how many downloads get a 404 first
        self.sent = []
        self.attempts = []  # every well-formed send, refused or not
        self.typing = []  # ids of the messages for which "typing" was shown
        self._by_person = defaultdict(list)
        self._last_written = {}
        self._faults = []
        self._arrival = threading.Condition()
        self._tasks = set()

    # Reading what was sent

    def sent_to(self, who):
        return list(self._by_person[person(who)])

    def wait_for(self, who, count=1, timeout=5):
        """Block until `who` has been sent `count` messages in all, and return them."""
        with self._arrival:
            if not self._arrival.wait_for(lambda: len(self.sent_to(who)) >= count, timeout):
                got = self.sent_to(who)
                raise AssertionError(f"Expected {count}, got {got}; rejected: {self.rejected}")
        return self.sent_to(who)

    async def async_wait_for(self, who, count=1, timeout=5):  # noqa: ASYNC109
        return await asyncio.to_thread(self.wait_for, who, count, timeout)

    # Webhooks

    def post(self, request):
        """Deliver a webhook once, and return the status code."""
        return self._submit(self._post(request)).result()

    async def async_post(self, request):
        return await asyncio.wrap_future(self._submit(self._post(request)))

    def status(self, sent, status, code=None):
        """Build a receipt without posting it."""
        raise NotImplementedError

    def receipt(self, sent, status, code=None):
        """Post a receipt in the background, if there is a `webhook_url`, and return it."""
        request = self.status(sent, status, code)
        if self.webhook_url:
            self._loop.call_soon_threadsafe(lambda: self._spawn(self._deliver(request, sent)))
        return request

    def open_window(self, who, at=None):
        at = at or self.clock()
        self._last_written[person(who)] = max(at, self._last_written.get(person(who), at))

    # Templates

    def approve_templates(self):
        """Make all of the product's templates available, submitted or not."""
        raise NotImplementedError

    def review_template(self, name, language, status, reason=""):
        """WhatsApp's verdict on one that it has: "approved", "rejected", "paused"…"""
        raise NotImplementedError

    # Faults. Each takes `to`, `text` and `times` (math.inf for always); a send meets the first
    # that matches it.

    def refuse(self, code, **match):
        """Answer with this provider code. Also takes `retry_after`."""
        self._faults.append(Fault("refuse", code, **match))

    def throttle(self, **match):
        self.refuse(self.THROTTLED, **match)

    def bad_gateway(self, status=502, **match):
        """Answer with a status and no provider error, accepting nothing."""
        self._faults.append(Fault("bad_gateway", status, **match))

    def delay(self, seconds, **match):
        """Wait, then accept."""
        self._faults.append(Fault("delay", seconds, **match))

    def hang(self, **match):
        """Accept, and never answer."""
        self._faults.append(Fault("hang", **match))

    def drop(self, *, accept=True, **match):
        """Cut the connection without an answer, having accepted the message or not."""
        self._faults.append(Fault("drop" if accept else "drop_unread", **match))

    def fail_later(self, code, **match):
        """Accept, then report this code in a failed receipt."""
        self._faults.append(Fault("fail_later", code, **match))

    def receipts_first(self, **match):
        """Deliver the receipts before answering."""
        self._faults.append(Fault("receipts_first", **match))

    def clear_faults(self):
        self._faults.clear()

    # The provider's side

    def _new_id(self):
        raise NotImplementedError

    def _accepted_response(self, message):
        raise NotImplementedError

    def _pauses_before_retries(self, sent, outcome):
        """Seconds before each retry. `outcome` is a status code, or None for no answer."""
        raise NotImplementedError

    async def _handle_send(self, request, message):
        self.attempts.append(message)
        fault = next((f for f in self._faults if f.matches(message)), None) or Fault("none")
        fault.times -= 1
        if (refusal := self._refusal(request, fault)) is not None:
            return refusal
        if fault.action == "delay":
            await asyncio.sleep(fault.value)
        self._accept(message, fault.value if fault.action == "fail_later" else None)
        if self.webhook_url and self.receipts:
            receipts = self._spawn(self._report(message))
            if fault.action == "receipts_first":
                await receipts
        if fault.action == "hang":
            await asyncio.Event().wait()
        if fault.action == "drop":
            request.transport.abort()
        return self._accepted_response(message)

    def _refusal(self, request, fault):
        if fault.action == "refuse":
            response = self.error_response(fault.value, "A scripted refusal")
        elif fault.action == "bad_gateway":
            response = web.Response(status=fault.value, text="<h1>Bad gateway</h1>")
        elif fault.action == "drop_unread":
            request.transport.abort()
            response = web.Response()
        else:
            return None
        if fault.retry_after:
            response.headers["Retry-After"] = str(fault.retry_after)
        return response

    def _accept(self, message, error):
        written = self._last_written.get(person(message.to))
        allowed = message.template or (written and self.clock() - written < WINDOW)
        message.error = error or (None if allowed else self.WINDOW_CLOSED)
        message.id, message.at = self._new_id(), time.perf_counter()
        with self._arrival:
            self.sent.append(message)
            self._by_person[person(message.to)].append(message)
            self._arrival.notify_all()

    def _media_is_missing(self):
        missing = self.media_misses > 0
        self.media_misses -= missing
        return missing

    async def _report(self, message):
        for status in ["failed"] if message.error else self.receipts:
            if request := self.status(message, status, message.error):
                await self._deliver(request, message)

    async def _deliver(self, request, sent):
        outcome = await self._attempt(request)
        if outcome in (200, 204):
            return
        for pause in self._pauses_before_retries(sent, outcome):
            await asyncio.sleep(pause)
            if await self._attempt(request) in (200, 204):
                return

    async def _attempt(self, request):
        with suppress(aiohttp.ClientError, TimeoutError):
            return await self._post(request) if self.webhook_url else None

    async def _post(self, request):
        url = URL(self.webhook_url.rstrip("/") + request.path, encoded=True)
        async with self._http.post(
            url, data=request.body, headers=request.headers, allow_redirects=False
        ) as response:
            await response.read()
            return response.status

    def _spawn(self, coroutine):
        task = asyncio.create_task(coroutine)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def _started(self):
        # Idle connections go before the product's server would close them.
        connector = aiohttp.TCPConnector(limit=0, keepalive_timeout=2)
        self._http = aiohttp.ClientSession(connector=connector, timeout=aiohttp.ClientTimeout(30))

    async def _finished(self):
        await self._http.close()

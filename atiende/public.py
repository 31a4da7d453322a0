"""All that `from atiende import …` gives. Any other name may change without notice."""

from atiende.agents.added.agent import Agent, Ask
from atiende.agents.added.visit import Visit
from atiende.domain.bookings import Slot, Taken
from atiende.domain.calendar import Calendar, CalendarEvent, EventChanged, EventDraft
from atiende.domain.channel import (
    BadSignature,
    Channel,
    Delivery,
    Failure,
    SendFailed,
    Sent,
    Webhook,
)
from atiende.domain.errands import Errand, GiveUp, TryLater
from atiende.domain.errors import AtiendeError
from atiende.domain.knowledge import Catalog, Documents, Order, Orders, Passage, Product
from atiende.domain.leads import Crm, Lead, Note
from atiende.domain.messages import Address, Incoming, Option, Reply
from atiende.domain.turn import Records
from atiende.library import FrontDesk, TurnResult, build_graph, open_desk
from atiende.settings import Settings

__all__ = [
    "Address",
    "Agent",
    "Ask",
    "AtiendeError",
    "BadSignature",
    "Calendar",
    "CalendarEvent",
    "Catalog",
    "Channel",
    "Crm",
    "Delivery",
    "Documents",
    "Errand",
    "EventChanged",
    "EventDraft",
    "Failure",
    "FrontDesk",
    "GiveUp",
    "Incoming",
    "Lead",
    "Note",
    "Option",
    "Order",
    "Orders",
    "Passage",
    "Product",
    "Records",
    "Reply",
    "SendFailed",
    "Sent",
    "Settings",
    "Slot",
    "Taken",
    "TryLater",
    "TurnResult",
    "Visit",
    "Webhook",
    "build_graph",
    "open_desk",
]

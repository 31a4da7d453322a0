"""The knowledge of a shipped or invented business, on a Monday morning."""

import re
from datetime import datetime
from functools import cache
from pathlib import Path

from atiende.agents.answers.knowledge import Knowledge
from atiende.business.folder import find_business, load_business
from atiende.language.speaker import Speaker
from atiende.tools.knowledge.folder import FolderCatalog, FolderDocuments, FolderOrders

HERE = Path(__file__).parent
PHONE = "+56955550101"


@cache
def knowledge_of(name):
    invented = HERE / "businesses" / name
    folder = invented if invented.exists() else find_business(name)
    business = load_business(folder)
    shelves = FolderCatalog(folder, business), FolderDocuments(folder)
    return Knowledge(business, *shelves, FolderOrders(folder, business))


def scene(knowledge, language=None, **changes):
    business = knowledge.business
    return {
        "speaker": Speaker(business, language or business.language, business.zone),
        "now": datetime(2027, 3, 1, 11, tzinfo=business.zone),
        "phone": PHONE,
    } | changes


def verdict(quote, label):
    if quote is None:
        return "unanswered" if label else "right"
    holds = (
        bool(re.search(pattern.lstrip("!"), quote.text)) != pattern.startswith("!")
        for pattern in str(label).split(" & ")
    )
    return "right" if label and all(holds) else "wrong"

"""The labelled replies, and the grounds that the desk would give the guard for each."""

from datetime import UTC, datetime
from functools import cache
from pathlib import Path

import yaml

from atiende.agents.answers.knowledge import Knowledge
from atiende.agents.guard.check import Grounds
from atiende.business.folder import find_business, load_business
from atiende.language.speaker import Speaker
from atiende.tools.knowledge.folder import FolderCatalog, FolderDocuments, FolderOrders

HERE = Path(__file__).parent
NOW = datetime(2027, 3, 1, 15, tzinfo=UTC)


def replies(pattern):
    files = sorted(HERE.glob(pattern))
    return [case for file in files for case in yaml.load(file.read_bytes(), yaml.CSafeLoader)]


@cache
def _open(name):
    folder = HERE / name if (HERE / name).is_dir() else find_business(name)
    business = load_business(folder)
    readers = FolderCatalog(folder, business), FolderDocuments(folder)
    return business, Knowledge(business, *readers, FolderOrders(folder, business))


async def grounds_for(case):
    business, knowledge = _open(case["business"])
    speaker = Speaker(business, business.language, business.zone)
    question, phone = case["question"], case.get("from")
    sources = await knowledge.sources(question, speaker=speaker, now=NOW, phone=phone)
    return Grounds(business, sources, question)

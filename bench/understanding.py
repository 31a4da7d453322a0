"""How well the desk does with no model on public, labelled sentences.

    python bench/understanding.py DATA_FOLDER [--misses]

The folder holds JSON Lines files named SET_LANGUAGE.jsonl; none of them ships with the project.
Every row has `lang` and `text`. The sets, and their other fields:

    dates           now, date, times      Microsoft Recognizers-Text
    yes_no          yes                   Microsoft Recognizers-Text
    dialogues       now, previous_acts, acts, date, time      Schema-Guided Dialogue
    short_intents   label                 CLINC150
    out_of_scope                          MASSIVE
"""

import argparse
import asyncio
import json
import logging
import time
from collections import Counter
from collections.abc import Iterator
from datetime import datetime, timedelta
from itertools import count
from pathlib import Path
from typing import Any

import structlog

from atiende.business.folder import find_business, load_business
from atiende.domain.commands import When
from atiende.domain.messages import LANGUAGES
from atiende.graph.team import Team
from atiende.language.reader import Cue, Reader
from atiende.language.speaker import messages
from atiende.runtime.rehearsal import Line, rehearse
from atiende.settings import Settings

Row = dict[str, Any]
Verdict = tuple[str, str]  # the measure and the outcome

EXAMPLES = {"es": "studio", "pt": "clinic", "en": "bistro"}
REQUESTS = {
    "es": "quiero una clase privada el jueves a las 5",
    "pt": "quero marcar uma limpeza quinta às 10h",
    "en": "I'd like a table for 2 on Thursday at 7pm",
}
DECLINING = {
    "off_topic": "declines",
    "no_answer": "has no answer",
    "not_understood": "shows the menu",
}
EXPECTED = {"right", "books", "withholds", "declines", "has no answer", "shows the menu"}


def cue_for(row: Row, **question: Any) -> Cue:
    now = datetime.fromisoformat(row.get("now", "2027-03-01T10:00") + "+00:00")
    return Cue(now, row["lang"], **question)


def judge_time(whens: tuple[When, ...], day: str | None, times: list[str]) -> str:
    """Naming a rival day or several times leads to a question, so it counts as abstaining."""
    if len(whens) != 1:
        return "abstained"
    when = whens[0]
    read = {f"{one:%H:%M}" for one in when.times}
    days = {str(one) for one in (when.day, when.rival_day) if one}
    if (when.day and not when.last_day and day not in days) or (read and read.isdisjoint(times)):
        return "wrong"
    if (day and (str(when.day) != day or when.last_day)) or (times and not read):
        return "abstained"
    return "right"


def verdicts(name: str, row: Row, reader: Reader) -> Iterator[Verdict]:
    text, language = row["text"], row["lang"]
    if name == "dates":
        whens = reader.read_when(text, cue_for(row))
        yield f"dates {language}", judge_time(whens, row["date"], row["times"])
        return
    if name == "dialogues" and (row["date"] or row["time"]):
        reading = reader.read([text], cue_for(row, topic="when"))
        whens = tuple(when for command in reading.commands for when in command.when)
        times = [row["time"]] if row["time"] else []
        yield "dates in dialogues", judge_time(whens, row["date"], times)


async def rehearsed(language: str, rows: list[tuple[str, Row]]) -> list[tuple[Verdict, Row]]:
    """Each sentence goes through the whole desk, from a customer of its own."""
    team = Team(find_business(EXAMPLES[language]))
    business = team.business
    request = REQUESTS[language]
    results = []
    async with rehearse(team, Settings.model_construct()) as desk:
        when = datetime(2027, 3, 1, 10, tzinfo=business.zone)
        await desk.step(Line(at=when))
        phones = (f"+57300{number}" for number in count(5_000_000))

        async def say(phone: str, text: str) -> Row:
            return await desk.step(Line.model_validate({"from": phone, "text": text}))

        for name, row in rows:
            if name == "out_of_scope" or row.get("label") == "oos":
                answer = await say(next(phones), row["text"])
                results.append(((f"off topic {language}", judge_opening(answer)), row))
            if (is_yes := _is_yes(name, row)) is None:
                continue
            phone = next(phones)
            assert (await say(phone, request))["awaiting"] == "confirmation", request
            if booked := bool((await say(phone, row["text"]))["bookings"]):
                when += timedelta(weeks=1)  # that slot is gone, so the next row needs another
                await desk.step(Line(at=when))
            if is_yes:
                outcome = "books" if booked else "asks again"
                results += [((f"yes in {group}", outcome), row) for group in (name, "all sets")]
            else:
                results.append((("anything but a yes", "BOOKS" if booked else "withholds"), row))
    return results


def judge_opening(answer: Row) -> str:
    if answer["bookings"]:
        return "WRITES"
    if answer["handoff"] or answer["opted_out"]:
        return "hands off" if answer["handoff"] else "opts out"
    text = answer["replies"][0]["text"] if answer["replies"] else ""
    for key, outcome in DECLINING.items():
        if any(messages(code)[key].partition("{")[0] in text for code in LANGUAGES):
            return outcome
    return "takes it up" if answer["awaiting"] else "other reply"


def _is_yes(name: str, row: Row) -> bool | None:
    if name == "dialogues":
        acts = set(row["acts"])
        if "confirm" in row["previous_acts"] or acts & {"negate", "negate_intent"}:
            return "affirm" in acts
        return None
    if name == "short_intents":
        return bool(row["label"] == "yes")
    return {"yes_no": row.get("yes"), "out_of_scope": False}.get(name)


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure understanding with no model.")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--misses", action="store_true", help="print each row that went astray")
    options = parser.parse_args()

    businesses = {code: load_business(find_business(name)) for code, name in EXAMPLES.items()}
    started = time.process_time()
    readers = {code: Reader(business) for code, business in businesses.items()}
    print(f"load: {(time.process_time() - started) * 1000:.0f} ms")

    results: list[tuple[Verdict, Row]] = []
    rows: list[tuple[str, Row]] = []
    costs = []
    for path in sorted(options.folder.glob("*.jsonl")):
        for row in map(json.loads, path.read_text("utf-8").splitlines()):
            reader, cue = readers[row["lang"]], cue_for(row)
            started = time.perf_counter()
            reader.read([row["text"]], cue)
            costs.append(time.perf_counter() - started)
            name = path.stem.rpartition("_")[0]
            rows.append((name, row))
            results += [(verdict, row) for verdict in verdicts(name, row, reader)]

    structlog.configure(wrapper_class=structlog.make_filtering_bound_logger(logging.ERROR))
    for code in EXAMPLES:
        results += asyncio.run(rehearsed(code, [one for one in rows if one[1]["lang"] == code]))

    tallies: dict[str, Counter[str]] = {}
    for (measure, outcome), row in results:
        tallies.setdefault(measure, Counter())[outcome] += 1
        if options.misses and outcome not in EXPECTED and measure != "yes in all sets":
            print(f"{measure} | {outcome} | {row['text']}")

    costs.sort()
    median, slow = (costs[int(len(costs) * share)] * 1000 for share in (0.5, 0.99))
    print(f"read: median {median:.2f} ms, 99th percentile {slow:.2f} ms, {len(costs)} messages")
    for measure, tally in sorted(tallies.items()):
        shares = (f"{name} {n} ({n / tally.total():.1%})" for name, n in tally.most_common())
        print(f"{measure:22} {', '.join(shares)}")


if __name__ == "__main__":
    main()

"""`atiende chat`, for a person or for a script."""

import asyncio
import json
import logging
import re
import sys
from collections.abc import Callable
from contextlib import AsyncExitStack, suppress
from typing import Any

from pydantic import ValidationError
from rich.console import Console
from rich.padding import Padding
from rich.text import Text

from atiende.business.folder import find_business
from atiende.cli.rehearsed import load_desk
from atiende.domain.errors import AtiendeError
from atiende.runtime.logs import configure_logs
from atiende.runtime.rehearsal import Line, Rehearsal, rehearse

Step = Callable[[bytes | str], dict[str, Any]]
_CUSTOMER = "+573005550101"


def run_chat(name: str, *, as_json: bool) -> None:
    team, settings = load_desk(find_business(name))
    configure_logs(logging.WARNING)
    stack = AsyncExitStack()
    # The loop runs only during a step, so that waiting for input can be interrupted.
    with asyncio.Runner() as runner, suppress(KeyboardInterrupt, EOFError):
        rehearsal = runner.run(stack.enter_async_context(rehearse(team, settings, effects=True)))

        def step(line: bytes | str) -> dict[str, Any]:
            return runner.run(_answer(rehearsal, line))

        try:
            if as_json:
                _script(step)
            else:
                _converse(step, team.business.name)
        finally:
            runner.run(stack.aclose())


async def _answer(rehearsal: Rehearsal, line: bytes | str) -> dict[str, Any]:
    try:
        return await rehearsal.step(Line.model_validate_json(line))
    except ValidationError as error:
        mistakes = (": ".join([*map(str, e["loc"][:2]), e["msg"]]) for e in error.errors())
        return {"error": "; ".join(mistakes)}
    except AtiendeError as error:
        return {"error": str(error)}


def _script(step: Step) -> None:
    for line in sys.stdin.buffer:
        answer = json.dumps(step(line), ensure_ascii=False)
        sys.stdout.buffer.write(f"{answer}\n".encode())
        sys.stdout.buffer.flush()


def _converse(step: Step, business: str) -> None:
    console = Console(highlight=False, markup=False, emoji=False)
    console.print(business, style="bold")
    console.print(
        "Write as a customer, in Spanish, Portuguese or English. A number picks an option.\n"
        "Nothing is kept. Ctrl-D leaves.\n",
        style="dim",
    )
    options: dict[str, str] = {}
    while True:
        typed = input("> ").strip()
        if not typed:
            continue
        message = {"tap": options[typed]} if typed in options else {"text": typed}
        answer = step(json.dumps({"from": _CUSTOMER, **message}))
        options = {}
        for reply in answer.get("replies", ()):
            options = {str(n): option["id"] for n, option in enumerate(reply["options"], 1)}
            console.print(Padding(_bubble(reply), (1, 2), expand=False))
        if "error" in answer:
            console.print(answer["error"], style="red")
        elif answer["handoff"]:
            console.print("(The bot now keeps quiet until staff hand the chat back.)", style="dim")


def _bubble(reply: dict[str, Any]) -> Text:
    pieces = re.split(r"\*([^*\n]+)\*", reply["text"])  # WhatsApp's bold
    text = Text.assemble(*((piece, "bold" if n % 2 else "") for n, piece in enumerate(pieces)))
    for number, option in enumerate(reply["options"], 1):
        text.append(f"\n[{number}] {option['title']}", "cyan")
    return text

"""A returns desk: it checks that the order is the customer's own, asks first, then files it."""

import json
import os
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, Field

from atiende import Agent, Ask, Errand, Visit


class Return(BaseModel):
    order: Annotated[
        str,
        Field(pattern=r"^\d{3,8}$", description="The order's number"),
        Ask(es="¿Cuál es el número del pedido?", en="What is the order number?"),
    ]
    reason: Annotated[str, Ask(es="¿Por qué quieres devolverlo?", en="Why are you returning it?")]


async def open_return(visit: Visit, request: Return) -> None:
    if request.order not in [order.number for order in await visit.orders()]:
        visit.say({"es": "No encuentro ese pedido a tu nombre.", "en": "I can't find that order."})
        return
    visit.confirm(
        {
            "es": f"¿Solicito la devolución del pedido {request.order}?",
            "en": f"Shall I request a return for order {request.order}?",
        },
        done={"es": "Listo, solicité tu devolución.", "en": "Done, your return is requested."},
        phone=visit.customer.phone,
        **request.model_dump(),
    )


async def file_return(errand: Errand) -> None:
    """It may run twice, so the file is named by the errand's key."""
    folder = Path(os.environ.get("RETURNS_FOLDER", "filed-returns"))
    folder.mkdir(exist_ok=True)  # noqa: ASYNC240
    (folder / f"{errand.key}.json").write_text(json.dumps(errand.payload))


agent = Agent(
    intent="return",
    description="wants to send back something that they bought",
    examples=["quiero devolver", "hacer una devolución", "I want to return", "send it back"],
    parameters=Return,
    run=open_return,
    effect=file_return,
)

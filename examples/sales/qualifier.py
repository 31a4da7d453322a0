"""A sales qualifier: large buyers go to a person, and small ones get an answer from the model."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field

from atiende import Agent, Ask, Visit

LARGE_KILOS = 20


class Buyer(BaseModel):
    kind: Annotated[Literal["Cafetería", "Oficina", "Otro"], Ask("¿Para qué negocio es?")]
    kilos: Annotated[int, Field(gt=0, description="Kilos a month"), Ask("¿Cuántos kilos al mes?")]
    email: Annotated[str, Field(pattern=r"^[\w.+-]+@[\w-]+(\.[\w-]+)+$"), Ask("¿Y tu correo?")]


def delivery_days(city: str) -> str:
    """How long a wholesale delivery takes to a city."""
    return "La entrega tarda 1 día." if "méxico" in city.lower() else "La entrega tarda 4 días."


async def qualify(visit: Visit, buyer: Buyer) -> None:
    large = buyer.kilos >= LARGE_KILOS
    summary = f"{buyer.kind}, {buyer.kilos} kg al mes"
    stage: Literal["qualified", "interested"] = "qualified" if large else "interested"
    visit.save_lead(stage=stage, interest="Mayoreo", email=buyer.email, notes=summary)
    if large:
        visit.hand_off(f"Mayoreo: {summary}, {buyer.email}.")
    else:
        visit.say(f"Para menos de {LARGE_KILOS} kg al mes aplican los precios de lista.")
        await visit.answer("¿Cuánto cuesta el café de 1 kg?", "Also say how long delivery takes.")


agent = Agent(
    intent="wholesale",
    description="wants to buy in bulk, for a business",
    examples=["precio de mayoreo", "al por mayor", "para mi cafetería", "wholesale"],
    parameters=Buyer,
    run=qualify,
    tools=[delivery_days],
)

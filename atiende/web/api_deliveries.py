"""The JSON API's list of what could not be delivered, and its retry."""

from dataclasses import asdict
from datetime import datetime
from typing import Annotated, Literal, Self
from zoneinfo import ZoneInfo

from fastapi import HTTPException, Query
from pydantic import BaseModel, Field

from atiende.store import deliveries
from atiende.store.deliveries import Delivery, NotRetried
from atiende.web.api_base import TheDesk, api_router
from atiende.web.schemas import Listing

router = api_router()


class DeliveryView(BaseModel):
    id: str
    kind: str = Field(description="`whatsapp`, or the kind of errand")
    state: Literal["failed", "unknown", "pending"] = Field(description="`unknown` may have arrived")
    error: str | None
    attempts: int
    created_at: datetime
    conversation_id: int | None
    text: str | None
    refusal: str | None = Field(description="Why a retry would be refused now")

    @classmethod
    def of(cls, delivery: Delivery, zone: ZoneInfo) -> Self:
        local = delivery.created_at.astimezone(zone)
        return cls.model_validate(asdict(delivery) | {"created_at": local})


@router.get("/deliveries")
async def list_failed_deliveries(
    desk: TheDesk,
    after: Annotated[str | None, Query(pattern=deliveries.ID)] = None,
    limit: Annotated[int, Query(ge=1, le=1000)] = 100,
) -> Listing[DeliveryView]:
    found, following = await desk.store.read(deliveries.page, after, limit)
    items = [DeliveryView.of(delivery, desk.business.zone) for delivery in found]
    return Listing(items=items, next=following)


@router.post("/deliveries/{delivery}/retry")
async def retry_delivery(desk: TheDesk, delivery: str) -> DeliveryView:
    try:
        retried = await desk.store.write(deliveries.retry, delivery)
    except NotRetried as refusal:
        raise HTTPException(409, str(refusal)) from None
    return DeliveryView.of(retried, desk.business.zone)

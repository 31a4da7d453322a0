"""Settles what a search needs besides a time. Each step may ask the customer instead."""

from atiende.agents.handoff import offer_person
from atiende.agents.scheduling.search import BUTTONS, LIST_ROWS
from atiende.agents.turn import Turn
from atiende.booking.availability import largest_party
from atiende.business.model import Service
from atiende.domain.commands import Command
from atiende.domain.dialogue import Choice, Task


def settle_service(turn: Turn, task: Task) -> Service | None:
    services = turn.business.services
    held = task.booking.slot.service if task.booking and not task.candidates else None
    if (named := task.service or held) in services:
        return services[named]
    if held or not services:
        turn.say("no_services")
        offer_person(turn)
        return None
    possible = [one for one in services.values() if one.id in task.candidates] or [
        *services.values()
    ]
    possible = [service for service in possible if task.resource in service.resources] or possible
    if len(possible) == 1:
        return possible[0]
    _ask_service(turn, possible, "ask_which_service" if task.candidates else "ask_service")
    return None


def _ask_service(turn: Turn, services: list[Service], key: str) -> None:
    speaker, listed = turn.speaker, len(services) > BUTTONS
    room = LIST_ROWS if len(services) <= LIST_ROWS else LIST_ROWS - 1
    choices = [
        Choice(
            title=service.name,
            description=speaker.price(service.price) if service.price and listed else "",
            command=Command(intent="inform", service=service.id),
        )
        for service in services[:room]
    ]
    if rest := tuple(service.id for service in services[room:]):
        more = Command(intent="inform", candidates=rest)
        choices.append(Choice(title=speaker.say("button.more"), command=more))
    turn.ask("service", speaker.say(key), choices)


def settle_resource(turn: Turn, task: Task, service: Service) -> Task:
    """Let go, with a word of explanation, of a wish about who gives it that cannot be met."""
    resources = turn.business.resources
    if task.resource and task.resource not in service.resources:
        if resource := resources.get(task.resource):
            turn.say("refused.not_offered", resource=resource.name, service=service.name)
        task = task.model_copy(update={"resource": None})
    if set(service.resources) <= set(task.not_with):
        turn.say("refused.nobody_else", service=service.name)
        task = task.model_copy(update={"not_with": ()})
    return task


def settle_seats(turn: Turn, task: Task, service: Service) -> int | None:
    seats = task.seats or (task.booking.slot.seats if task.booking else None)
    if not (service.ask_party_size or service.is_class):
        if seats and seats > 1:
            turn.say("one_at_a_time", service=service.name)
        return 1
    if seats is None and service.ask_party_size:
        turn.ask("seats", turn.speaker.say("ask_seats"))
        return None
    most = largest_party(turn.business, service.id)
    if seats and seats > most:
        turn.say("refused.party", seats=turn.speaker.people(most))
        offer_person(turn)
        return None
    return seats or 1


def ask_day(turn: Turn, task: Task) -> bool:
    doubtful = next((when for when in task.when if when.rival_day), None)
    if doubtful is None:
        return False
    speaker = turn.speaker
    days = sorted(day for day in (doubtful.day, doubtful.rival_day) if day)
    choices = [
        Choice(
            title=speaker.short_day(day),
            command=Command(
                intent="inform", when=(doubtful.model_copy(update={"day": day, "rival_day": None}),)
            ),
        )
        for day in days
    ]
    first, second = map(speaker.day, days)
    turn.ask("day", speaker.say("ask_day", first=first, second=second), choices)
    return True

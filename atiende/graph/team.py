"""One business's agents, ready to take turns."""

from langsmith import tracing_context

from atiende.agents import handoff
from atiende.agents.reception import RECEPTION
from atiende.agents.scheduling.specialist import SPECIALISTS
from atiende.agents.supervisor import MOST_STEPS, conclude
from atiende.agents.turn import Context, Draft, Turn, TurnState
from atiende.business.model import Business
from atiende.domain.commands import Command, Reading
from atiende.domain.model import Model
from atiende.domain.turn import Outcome, Records, Situation
from atiende.graph.wiring import compiled_graph
from atiende.language.reader import Reader


class Team:
    def __init__(self, business: Business) -> None:
        self.business = business
        self.reader = Reader(business)
        self.specialists = {**RECEPTION, **SPECIALISTS}
        self.graph = compiled_graph()

    def context(self, records: Records, model: Model | None = None) -> Context:
        return Context(self.business, self.reader, self.specialists, records, model)

    async def take_turn(
        self,
        situation: Situation,
        records: Records,
        model: Model | None = None,
        reading: Reading | None = None,
    ) -> Outcome:
        """With a `reading`, the burst is not interpreted again."""
        state: TurnState = {"situation": situation}
        if reading:
            state["reading"] = reading
        # A tracing variable left in the environment must not upload customers' messages.
        with tracing_context(enabled=False):
            result = await self.graph.ainvoke(
                state, {"recursion_limit": 2 * MOST_STEPS + 8}, context=self.context(records, model)
            )
        outcome: Outcome = result["outcome"]
        return outcome

    def give_up(self, situation: Situation, records: Records) -> Outcome:
        """The outcome of a turn that crashed: a person is called."""
        dialogue = situation.dialogue.model_copy()
        dialogue.forget_task()  # it may be what crashed
        turn = Turn(self.context(records), situation, Draft(dialogue))
        if not situation.with_staff:
            handoff.hand_off(turn, "error")
        return conclude(turn, Reading(commands=(Command(intent="other"),)))

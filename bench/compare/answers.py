"""What the fake model says to each system."""

from bench.compare.workload import CASES
from tests.fakes import ModelError, ToolCall
from tests.support.replay import key_of, recorded

_REMEMBERED = 4  # of a customer's messages, by the baseline with the shortest history


class Recorded:
    """For Atiende."""

    def __init__(self):
        self._answers = recorded()
        self._one_case_of_each = {case.script.business: case for case in CASES}.values()
        self.missing = []

    def __call__(self, body):
        for case in self._one_case_of_each:
            if (key := key_of(case, body)) in self._answers:
                return self._answers[key]
        self.missing.append(key.partition(": ")[2])
        return ModelError(400, "not_recorded")


class Scripted:
    """For a baseline: the turn's tool call, if it has one, and then what Atiende replied."""

    def __init__(self, conversations):
        self._turns, self.missing = {}, []
        for conversation in conversations:
            said = {}
            for turn in conversation.turns:
                said.setdefault(turn.sender, []).append("\n".join(turn.texts))
                self._turns[tuple(said[turn.sender][-_REMEMBERED:])] = turn

    def __call__(self, body):
        messages = body["messages"]
        asked = [n for n, message in enumerate(messages) if message["role"] == "user"]
        said = tuple(messages[n]["content"] for n in asked[-_REMEMBERED:])
        if (turn := self._turns.get(said)) is None:  # its history is broken
            self.missing.append(said)
            return ModelError(400, "not_scripted")
        if turn.tool is None:
            return turn.reply
        offered = [tool["function"]["name"] for tool in body["tools"]]
        call = turn.tool if turn.tool.name in offered else ToolCall(offered[0], {})  # a hand-over
        calls = (one for message in messages[asked[-1] :] for one in message.get("tool_calls", []))
        return turn.reply if any(one["function"]["name"] == call.name for one in calls) else call

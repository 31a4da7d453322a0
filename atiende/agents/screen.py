"""The first node. It settles, with no model, whatever has a fixed answer."""

from atiende.agents import handoff
from atiende.agents.added.spotting import spot
from atiende.agents.answering import reading_of_taps, typed_texts
from atiende.agents.turn import Turn
from atiende.domain.commands import NOTIFY, Command, Reading
from atiende.domain.effects import SetOptOut

_FILES = {"image", "video", "document"}
_GESTURES = {"reaction", "sticker"}


async def screen(turn: Turn) -> None:
    draft, texts = turn.draft, typed_texts(turn)
    if turn.situation.nudge:
        draft.todo = [Command(intent=NOTIFY)]
        return
    if texts:
        draft.local = spot(turn, turn.context.reader.read(texts, turn.cue), turn.context.agents)
    else:
        draft.local = reading_of_taps(turn)
    turn.dialogue.language = draft.local.language or turn.dialogue.language
    if _settle_words(turn, draft.local) or turn.situation.with_staff or _settle_media(turn):
        draft.todo = draft.todo or []


def _settle_words(turn: Turn, local: Reading) -> bool:
    intents = [command.intent for command in local.commands]
    # The later of a stop and a start is the one that counts.
    wish = next((intent for intent in reversed(intents) if intent in ("opt_out", "opt_in")), None)
    if wish == "opt_out" or (wish and turn.situation.customer.opted_out):
        set_opted_out(turn, wish == "opt_out")
    reasons = ["emergency"] if turn.situation.with_staff else ["emergency", "complaint", "human"]
    if reason := next((reason for reason in reasons if reason in intents), None):
        handoff.hand_off(turn, reason, local.commands)
    return bool(turn.draft.effects)


def set_opted_out(turn: Turn, opted_out: bool) -> None:
    turn.do(SetOptOut(opted_out=opted_out))
    turn.say("opted_out" if opted_out else "opted_in")
    turn.dialogue.forget_task()
    turn.draft.urgent = True


def _settle_media(turn: Turn) -> bool:
    burst = turn.situation.burst
    kinds = {message.kind for message in burst}
    if kinds & _FILES:
        handoff.hand_off(turn, "media")
        return True
    if any(message.kind == "audio" and not message.text.strip() for message in burst):
        turn.say("please_type_voice")
    if "tap" in kinds or any(m.kind in ("text", "audio") and m.text.strip() for m in burst):
        return False
    if "audio" in kinds:
        return True
    if not kinds <= _GESTURES:
        turn.say("please_type")
        turn.draft.failed = True
    elif turn.dialogue.asked == 0 and "sticker" in kinds:
        turn.draft.todo = [Command(intent="greeting")]
    elif turn.dialogue.awaiting(turn.situation.now) == "confirmation":
        turn.say("to_be_sure")  # a thumbs-up may be on any message, so it is no consent
        turn.ask_again()
    return True

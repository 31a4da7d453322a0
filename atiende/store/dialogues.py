"""A conversation's stored `Dialogue`."""

from pydantic import ValidationError

from atiende.domain.dialogue import Dialogue
from atiende.store.database import Record


def dialogue_of(conversation: Record) -> Dialogue:
    """One that cannot be read starts afresh, which costs a question and blocks nobody."""
    try:
        return Dialogue.model_validate_json(conversation.dialogue)
    except ValidationError:
        # Its questions are numbered past any whose buttons may still be tapped.
        return Dialogue(asked=int(conversation.version) * 100)

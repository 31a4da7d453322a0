"""What an OpenAI-compatible server's error says, for chat and transcription alike."""


def status_of(error: Exception) -> int | None:
    return getattr(error, "status_code", None)


def out_of_credit(error: Exception) -> bool:
    reasons = (getattr(error, field, None) for field in ("type", "code"))
    return status_of(error) == 402 or "insufficient_quota" in reasons

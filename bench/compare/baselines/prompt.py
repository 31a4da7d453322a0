"""The system prompt. It holds the business's facts, so that a question takes one model call."""

from datetime import UTC, datetime

RULES = """\
You are the WhatsApp front desk of the business below. Today is {today:%A, %Y-%m-%d}.
Answer briefly, in the customer's language, and only from these facts and your tools.
Check that a time is free before you offer it. Read a booking, a move or a cancellation back, and
make it only once the customer has agreed. Never invent a price, a discount or a link.
Tell a customer only about their own bookings and orders. For a complaint, say that a person will
follow up."""


def system_prompt(folder):
    files = [folder / "business.yaml", *folder.glob("catalog.csv"), *folder.glob("docs/*.md")]
    facts = (f"# {file.name}\n{file.read_text('utf-8')}" for file in files)
    return "\n\n".join([RULES.format(today=datetime.now(UTC)), *facts])

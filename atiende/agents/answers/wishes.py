"""What a message wants done, where it only looks like a question: buying, paying, cancelling."""

import re

from atiende.language.tokens import fold

LISTED = " | "  # between the names in a subject that is a list of products

_PAID = re.compile(
    r"(?<!\bsi )(?<!\bse )(?<!\bif )\b(?:"
    r"(?:ya|ja) (?:(?:te|le|les|lo|la) )*"
    r"(?:pague|paguei|transferi|consigne|deposite|depositei|abone"
    r"|esta pag(?:ad)?o|(?:hice|realice|envie|mande|fiz|mandei) (?:el|la|o|a) "
    r"(?:pago|transferencia|consignacion|deposito|pagamento|pix))"
    r"|acab(?:o|e|ei) de (?:pagar|transferir|consignar)"
    r"|i(?:'?ve| have)? (?:already |just )?(?:paid|sent the (?:money|payment)))\b"
    r"|^(?:pague|paguei|transferi|consigne|already paid)\b"
)
_CALLS_OFF = re.compile(
    r"\b(?:cancel|anul)\w* (?:mi|el|la|meu|minha|o|a|my|the) "
    r"(?:pedido|orden|compra|encomenda|order|purchase)\b"
)
_WONDERS = re.compile(r"\b(?:puedo|se puede|como|posso|can i|how|si|if)\b")
_BUYS = re.compile(
    r"\b(?:l[oa]s? (?:llevo|compro|quiero)|me llevo|vou (?:levar|querer)|i'?ll (?:take|buy)"
    r"|(?:quiero|necesito|dame|deme|quero|i want|i need) "
    r"(?:\d{1,3}|dos|dois|duas|two|tres|three|cuatro|cinco|comprar|to buy))\b"
)
_DOUBTS = re.compile(r"\?|\b(?:no|nao|not|dont|don't|ver|saber|pensar|devolver|cambiar)\b")
_PLACES = (
    "primer[oa]?|primeir[oa]|first",
    "segund[oa]|second",
    "tercer[oa]?|terceir[oa]|third",
    "cuart[oa]|quart[oa]|fourth",
    "quint[oa]|fifth",
    "sext[oa]|sixth",
)


def matter_for_staff(text: str) -> str | None:
    """The message for something that only a person can see to."""
    said = fold(text).strip()
    if _CALLS_OFF.search(said) and not _WONDERS.search(said):
        return "lead.cannot_cancel"
    return "lead.cannot_see_payment" if _PAID.search(said) else None


def buys(text: str) -> bool:
    said = fold(text)
    return bool(_BUYS.search(said)) and not _DOUBTS.search(said)


def picked(subject: str | None, text: str) -> str | None:
    """What "el primero" is, among the products last shown."""
    names, said = (subject or "").split(LISTED), fold(text)
    for name, place in zip(names, _PLACES, strict=False):
        if re.search(rf"\b(?:{place})\b", said):
            return name or None
    return (names[-1] or None) if re.search(r"\b(?:ultim[oa]|last)\b", said) else subject

"""Damaging a payload: its values, its shape or its bytes."""

from base64 import b64encode

_ODD_TEXTS = [
    *("", " ", "\n", "\x00", "a\x00b", "\ud83d", "\udc00x", "\ufffe", "\u202e", "👩‍👩‍👧", "İß"),
    *("0", "-1", "1e400", "NaN", "0.5", "١٢٣", "²", "9" * 10, "9" * 19, "9" * 5000),
    *("+", "+0", "whatsapp:", "whatsapp:+", "CO.", "%", "%s", "{name}", "'", "\\", "../..", "?#"),
    *("out:1:1", "out:1:0", "out:0:999999999", f"out:{'9' * 18}:1", "1:1", "1:99", "-1:-1"),
    *("text", "system", "revoke", "edit", "reaction", "audio", "interactive", "contacts"),
    *("sent", "delivered", "read", "failed", "received", "messages", "smb_message_echoes"),
]
_ODD_VALUES = [None, True, False, 0, -1, 2**31, 2**63, 10**400, 0.5, float("inf"), float("nan")]


def text(random):
    match random.randrange(8):
        case 0:  # it does not compress, so it is long in an index too
            return b64encode(random.randbytes(random.choice([200, 3000, 20_000]))).decode()
        case 1:
            return "".join(random.choices("0123456789", k=random.choice([3, 16, 9000])))
        case 2:
            return "".join(chr(random.randrange(0x110000)) for _ in range(random.choice([3, 900])))
    return random.choice(_ODD_TEXTS)


def value(random, keys, depth=3):
    """Any JSON value, whose objects use the given keys."""
    size = range(random.randrange(4))
    match random.randrange(6 if depth else 4):
        case 0:
            return random.choice(_ODD_VALUES)
        case 4:
            return [value(random, keys, depth - 1) for _ in size]
        case 5:
            return {random.choice(keys): value(random, keys, depth - 1) for _ in size}
    return text(random)


def places(node):
    """Every container in a JSON value, with each of its keys."""
    keys = node if isinstance(node, dict) else range(len(node)) if isinstance(node, list) else ()
    for key in keys:
        yield node, key
        yield from places(node[key])


def mutate(random, payload, keys):
    for _ in range(random.randint(1, 3)):
        found = list(places(payload))
        leaves = [(node, key) for node, key in found if isinstance(node[key], str)]
        if not leaves:
            return
        node, key = random.choice(found)
        match random.randrange(8):
            case 0:
                del node[key]
            case 1:
                node[key] = value(random, keys)
            case 2 if isinstance(node, dict):
                node[random.choice(keys)] = value(random, keys)
            case 2:
                node.append(node[key])
            case _:
                node, key = random.choice(leaves)
                node[key] = text(random)


def garble(random, body):
    start = random.randrange(len(body) + 1)
    junk = random.choice([b"", b"\xff", b"\x00", b'"', b"[" * 100_000, random.randbytes(4)])
    return body[:start] + junk + body[start + random.choice([0, 1, len(body)]) :]

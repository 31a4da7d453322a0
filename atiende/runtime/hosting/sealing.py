"""Hosted businesses' settings are stored encrypted, under a key that the database never sees."""

import json
from base64 import urlsafe_b64encode
from collections.abc import Mapping
from hashlib import sha256

from cryptography.fernet import Fernet, InvalidToken, MultiFernet

from atiende.settings import Settings, SettingsError

_SHORTEST_KEY = 32


def seal(values: Mapping[str, str], business: str, installation: Settings) -> bytes:
    return _keys(installation).encrypt(json.dumps([business, values]).encode())


def unseal(sealed: bytes, business: str, installation: Settings) -> dict[str, str]:
    try:
        owner, values = json.loads(_keys(installation).decrypt(sealed))
    except InvalidToken:
        owner = None
    if owner != business:
        raise SettingsError(
            f'ENCRYPTION_KEY does not open the settings of "{business}". '
            "Set the key that they were saved with."
        )
    return dict(values)


def _keys(installation: Settings) -> MultiFernet:
    """The first one encrypts. Those after a comma are older, and only decrypt."""
    given = installation.encryption_key.get_secret_value() if installation.encryption_key else ""
    keys = [key.strip() for key in given.split(",")]
    if any(len(key) < _SHORTEST_KEY for key in keys):
        raise SettingsError(
            f"Hosted businesses need an ENCRYPTION_KEY of {_SHORTEST_KEY} random characters or "
            "more, the same for every process. Make one with: openssl rand -base64 32"
        )
    return MultiFernet(Fernet(urlsafe_b64encode(sha256(key.encode()).digest())) for key in keys)

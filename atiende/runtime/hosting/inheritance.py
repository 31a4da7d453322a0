"""Which settings are a hosted business's own, and which it has from the installation."""

from collections.abc import Mapping
from hashlib import sha256

from pydantic import SecretStr

from atiende.channels.twilio.addresses import sender_phone
from atiende.domain.phones import phone_key
from atiende.runtime.hosting.sealing import unseal
from atiende.settings import Settings, as_settings
from atiende.store.database import Record

OF_THE_INSTALLATION = {
    *("database_url", "redis_url", "encryption_key", "admin_token"),
    *("public_url", "whisper_model"),
}
OF_A_BUSINESS = Settings.model_fields.keys() - OF_THE_INSTALLATION - {"google_service_account_file"}
# An omission must neither lend a WhatsApp, calendar, CRM or alert credential, nor delete data.
_INHERITED = {
    name
    for name in OF_A_BUSINESS
    if name.startswith(("openai_", "model_", "transcription_"))
    or name.endswith(("_api_base", "_api_version", "_token_url", "_seconds", "_second"))
}


def prefix_of(business: str) -> str:
    return f"/b/{business}"


def hosted_settings(business: str, own: Mapping[str, str], installation: Settings) -> Settings:
    values = installation.model_dump(include=_INHERITED | {"whisper_model"})
    # A key goes only to the server that it was set beside.
    if "openai_base_url" in own:
        del values["openai_api_key"]
    elif "openai_api_key" in own:
        del values["openai_base_url"]
    if installation.public_url:
        values["public_url"] = installation.public_url + prefix_of(business)
    return as_settings({**values, **own})


def stored_settings(row: Record, installation: Settings) -> Settings:
    own = unseal(row.sealed, row.business_id, installation)
    return hosted_settings(row.business_id, own, installation)


def numbers_of(settings: Settings) -> dict[str, str | None]:
    sender = settings.twilio_whatsapp_from
    return {
        "meta_number": settings.meta_phone_number_id,
        "twilio_number": sender and phone_key(sender_phone(sender)),
    }


def fingerprint(settings: Settings) -> str:
    """A process may work for a folder's business if it has its numbers and the same services."""
    switched_on = sorted(
        name
        for name, value in settings
        if (isinstance(value, SecretStr) or name.startswith("google_service"))
        and value
        and name not in {*OF_THE_INSTALLATION, "api_token", "meta_verify_token"}
    )
    return sha256(repr((numbers_of(settings), switched_on)).encode()).hexdigest()

"""Settings, from the environment and from `.env` files. `docs/settings.md` describes each."""

import os
import re
from collections.abc import Mapping
from io import StringIO
from pathlib import Path
from typing import Annotated

from dotenv import dotenv_values
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, SecretStr, ValidationError

from atiende.business.text import read_text
from atiende.domain.errors import AtiendeError


class SettingsError(AtiendeError):
    pass


def _web_address(url: str) -> str:
    if not url.startswith(("http://", "https://")):
        raise ValueError("it must start with https:// or http://")
    return url.rstrip("/")


def _secret_web_address(url: SecretStr) -> SecretStr:
    _web_address(url.get_secret_value())
    return url


def _not_a_phone(number_id: str) -> str:
    if not re.fullmatch(r"[\w.-]{1,64}", number_id, re.ASCII):
        raise ValueError("it must be the id that Meta shows under the number, not the number")
    return number_id


Url = Annotated[str, AfterValidator(_web_address)]
SecretUrl = Annotated[SecretStr, AfterValidator(_secret_web_address)]  # used just as it was given


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False)

    openai_api_key: SecretStr | None = None
    openai_base_url: Url = "https://api.openai.com/v1"
    model_name: str = "gpt-6-luna"
    model_reasoning_effort: str | None = None
    model_timeout_seconds: float = Field(9, gt=0)
    model_concurrency: int = Field(64, ge=1)
    model_calls_per_minute: int = Field(3000, ge=0)
    model_contact_calls_per_minute: int = Field(20, ge=0)
    model_daily_usd: float = Field(10, ge=0)
    model_contact_daily_usd: float = Field(0.25, ge=0)
    model_input_usd: float | None = Field(None, ge=0)
    model_output_usd: float | None = Field(None, ge=0)
    transcription_model: str = "gpt-transcribe"
    whisper_model: str | None = None

    meta_app_secret: SecretStr | None = None
    meta_verify_token: SecretStr | None = None
    meta_access_token: SecretStr | None = None
    meta_phone_number_id: Annotated[str, AfterValidator(_not_a_phone)] | None = None
    meta_business_account_id: str | None = None
    meta_messaging_account_id: str | None = None
    meta_api_base: Url = "https://graph.facebook.com"
    meta_api_version: str = "v26.0"
    relay_signing_key: SecretStr | None = None

    twilio_account_sid: str | None = None
    twilio_auth_token: SecretStr | None = None
    twilio_whatsapp_from: str | None = None
    twilio_api_base: Url | None = None

    hubspot_access_token: SecretStr | None = None
    hubspot_api_base: Url = "https://api.hubapi.com"
    hubspot_api_version: str = "2026-09"

    google_service_account_file: Path | None = None
    google_service_account_key: SecretStr | None = None  # the file's text
    google_client_id: str | None = None
    google_client_secret: SecretStr | None = None
    google_refresh_token: SecretStr | None = None
    google_api_base: Url = "https://www.googleapis.com"
    google_token_url: Url = "https://oauth2.googleapis.com/token"

    telegram_bot_token: SecretStr | None = None
    telegram_chat_id: str | None = None
    telegram_api_base: Url = "https://api.telegram.org"
    alert_webhook_url: SecretUrl | None = None
    alert_webhook_secret: SecretStr | None = None

    public_url: Url | None = None
    database_url: SecretStr | None = None
    redis_url: SecretStr | None = None
    api_token: SecretStr | None = None
    admin_token: SecretStr | None = None
    encryption_key: SecretStr | None = None

    message_retention_days: int | None = Field(None, ge=1, le=36_500)
    media_retention_days: int | None = Field(None, ge=1, le=36_500)

    burst_seconds: float = Field(4, ge=0, le=60)
    send_per_second: float = Field(40, gt=0)
    reconcile_seconds: float = Field(120, gt=0, le=86_400)

    def required(self, name: str, *, by: str) -> str:
        """The value of a setting that another one cannot work without."""
        value = getattr(self, name.lower())
        if value is None:
            raise SettingsError(f"{by} is set, so {name} is needed too.")
        return value.get_secret_value() if isinstance(value, SecretStr) else str(value)


def load_settings(business_folder: Path, only: tuple[str, ...] = ("",)) -> Settings:
    """The environment wins over the business folder's `.env`, and that over the current one's.

    Names that start with none of `only` are left unread.
    """
    values = {**read_env(Path()), **read_env(business_folder), **given(os.environ)}
    return as_settings({n: value for n, value in values.items() if n.upper().startswith(only)})


def read_env(folder: Path) -> dict[str, str]:
    if not (file := folder / ".env").is_file():
        return {}
    return given(dotenv_values(stream=StringIO(read_text(file)), interpolate=False))


def given(values: Mapping[str, str | None]) -> dict[str, str]:
    """By their names in `Settings`. An empty value is the same as none."""
    return {name.lower(): text for name, value in values.items() if (text := (value or "").strip())}


def as_settings(values: Mapping[str, object]) -> Settings:
    try:
        return Settings.model_validate(values)
    except ValidationError as error:
        mistakes = (
            f"{str(mistake['loc'][0]).upper()}: {mistake['msg'].removeprefix('Value error, ')}"
            for mistake in error.errors()
        )
        raise SettingsError("\n".join(mistakes)) from None

"""Access tokens. Credentials come from the settings alone, never from Google's own discovery."""

import json
from threading import Lock
from typing import Any

from atiende.domain.errands import TryLater
from atiende.settings import Settings, SettingsError

_SCOPES = ["https://www.googleapis.com/auth/calendar.events"]


class Access:
    def __init__(
        self, credentials: Any, account: str, mend: str, unseen: tuple[str, ...] = ()
    ) -> None:
        self._credentials = credentials
        self._lock = Lock()
        self.account = account  # whom a calendar must be shared with
        self.unseen = unseen  # ids of a calendar that works, but that no person looks at
        self.refused = f"Google no longer accepts the calendar's credentials. {mend}"

    def token(self, http: Any, rejected: str | None = None) -> str:
        """Not through `AuthorizedHttp`, which also calls a host that no setting can redirect."""
        from google.auth.exceptions import RefreshError, TransportError
        from google_auth_httplib2 import Request

        with self._lock:
            if not self._credentials.valid or self._credentials.token == rejected:
                try:
                    self._credentials.refresh(Request(http))
                except (RefreshError, TransportError) as error:
                    if isinstance(error, TransportError) or error.retryable:
                        raise TryLater("Google's sign-in service is not answering.") from None
                    raise TryLater(self.refused, needs_owner=True) from None
            return str(self._credentials.token)


def access_from(settings: Settings) -> Access | None:
    if settings.google_service_account_file or settings.google_service_account_key:
        return _service_account(settings)
    return _owner(settings) if settings.google_refresh_token else None


def _service_account(settings: Settings) -> Access:
    from google.oauth2.service_account import Credentials

    file = settings.google_service_account_file
    name = f"GOOGLE_SERVICE_ACCOUNT_{'FILE' if file else 'KEY'}"
    try:
        text = file.expanduser().read_bytes() if file else settings.required(name, by=name)
        key = json.loads(text) | {"token_uri": settings.google_token_url}
        credentials = Credentials.from_service_account_info(key, scopes=_SCOPES)  # type: ignore[no-untyped-call]
    except (OSError, ValueError, TypeError) as error:
        # Without the value, in case the key itself was pasted in place of its path.
        why = error.strerror if isinstance(error, OSError) else "It is not such a key"
        what = f"the {'path' if file else 'text'} of a service account's JSON key"
        raise SettingsError(f"{name} must be {what}. {why}.") from None
    mend = f"Reconnect it: put a new key in {name}{', and restart' if file else ''}."
    return Access(credentials, key["client_email"], mend, ("primary", key["client_email"]))


def _owner(settings: Settings) -> Access:
    from google.oauth2.credentials import Credentials

    by = "GOOGLE_REFRESH_TOKEN"
    credentials = Credentials(  # type: ignore[no-untyped-call]
        None,
        refresh_token=settings.required(by, by=by),
        client_id=settings.required("GOOGLE_CLIENT_ID", by=by),
        client_secret=settings.required("GOOGLE_CLIENT_SECRET", by=by),
        token_uri=settings.google_token_url,
    )
    mend = (
        f"Reconnect it: set a new {by}, and restart. Publish the consent screen first, "
        "because one left in Testing ends its tokens after 7 days."
    )
    return Access(credentials, f"the account that gave {by}", mend)

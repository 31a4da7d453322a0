"""Bearer tokens. What has no token set is closed."""

from hmac import compare_digest
from typing import Annotated

from fastapi import Depends, HTTPException
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import SecretStr

Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


def require_token(given: Bearer, **tokens: SecretStr | None) -> None:
    """Any of them will do. They are given by their settings' names, the usual one first."""
    accepted = [token.get_secret_value().encode() for token in tokens.values() if token]
    if given and any(compare_digest(given.credentials.encode(), token) for token in accepted):
        return
    name = next(iter(tokens))
    why = f"Send Authorization: Bearer <{name}>." if accepted else f"The API is off: set {name}."
    raise HTTPException(401, why, {"WWW-Authenticate": "Bearer"})

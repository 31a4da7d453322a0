"""The HTTP client under OpenAI's library, which is imported only when there is a key."""

from functools import cache
from ssl import SSLContext
from typing import Any


def new_client() -> Any:
    from openai import DefaultAsyncHttpxClient

    return DefaultAsyncHttpxClient(verify=_trust())


@cache
def _trust() -> SSLContext:
    """One for every business, since each copy of the certificates costs 25 ms and a megabyte."""
    from httpx2 import create_ssl_context

    return create_ssl_context()

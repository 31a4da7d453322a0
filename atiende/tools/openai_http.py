"""The HTTP client under OpenAI's library, which is slow to import and so waits to be needed."""

from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from functools import cache
from ssl import SSLContext
from typing import Any, TypeVar

T = TypeVar("T")


@asynccontextmanager
async def on_first_use(make: Callable[[Any], T]) -> AsyncIterator[Callable[[], T]]:
    """`make` is given a client, and is called once at most."""
    async with AsyncExitStack() as stack:

        @cache
        def made() -> T:
            from openai import DefaultAsyncHttpxClient

            http = DefaultAsyncHttpxClient(verify=_trust())
            client = make(http)
            stack.push_async_callback(http.aclose)
            return client

        yield made


@cache
def _trust() -> SSLContext:
    """One for every business, since each copy of the certificates costs 25 ms and a megabyte."""
    from httpx2 import create_ssl_context

    return create_ssl_context()

import hmac

import httpx
import pytest

from atiende.store import accounts

# A browser is slow to start, and what it shows does not depend on the database.
on_sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


def anonymous(front, **options):
    headers = {"Accept-Language": "en"}
    return httpx.AsyncClient(
        base_url=front.url, headers=headers, trust_env=False, verify=False, **options
    )


async def log_in(front, name="Marta", role="owner"):
    def account(tx):
        if user := accounts.named(tx, name):
            return accounts.log_in(tx, user.id)
        invited = accounts.invitation(tx, accounts.invite(tx, role))
        return accounts.log_in(tx, accounts.redeem(tx, invited, name, name, "no password"))

    token = await front.desk.store.write(account)
    client = anonymous(front, cookies={"atiende_login": token}, follow_redirects=True)
    client.headers["X-CSRF-Token"] = hmac.digest(token.encode(), b"csrf", "sha256").hex()
    return client

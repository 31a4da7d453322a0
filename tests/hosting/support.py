from dataclasses import dataclass

import pytest

from tests.support.talk import LUCIA

KEY = "a-key-of-at-least-thirty-two-characters"
AGENCY = {"ENCRYPTION_KEY": KEY, "ADMIN_TOKEN": "admin-token"}
ADMIN = {"Authorization": "Bearer admin-token"}
on_postgres = pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)


def definition(name):
    return f"""
name: Salón {name.title()}
timezone: America/Bogota
hours: {{mon-sun: ["09:00-18:00"]}}
services:
  cut: {{name: Corte, minutes: 30, price: 30000}}
"""


@dataclass
class Client:
    """A hosted business, and its provider."""

    id: str
    fake: object
    front: object
    admin = ADMIN

    async def write(self, text, who=LUCIA):
        return await self.fake.async_post(self.fake.text(who, text))

    async def say(self, text, who=LUCIA):
        before = len(self.fake.sent_to(who))
        assert await self.write(text, who) == 200
        return (await self.fake.async_wait_for(who, before + 1, timeout=20))[before].text

    async def rename(self, name):
        path, http = f"/b/{self.id}/api/setup/business", self.front.http
        version = (await http.get(path, headers=ADMIN)).json()["version"]
        patch = {"version": version, "business": {"name": name}}
        (await http.patch(path, json=patch, headers=ADMIN)).raise_for_status()

    async def items(self, path):
        response = await self.front.http.get(f"/b/{self.id}/api/{path}", headers=ADMIN)
        return response.raise_for_status().json()["items"]

"""Writes a small database through the product, for every later version to open.

Run `python -m tests.data.write_version` once for each revision of the schema that is released.
"""

import asyncio
import gzip
import math
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from atiende.business.folder import find_business
from atiende.runtime.hosting.enrolment import Registrar
from atiende.store import accounts, inbox, questions, usage
from atiende.store.copies.backup import back_up
from atiende.store.copies.checks import known_revision
from atiende.store.copies.restore import restore
from atiende.store.database import Database
from tests.calendar.support import LAURA, studio, sync
from tests.console.support import log_in
from tests.data.support import JPEG, contents
from tests.fakes import FakeGoogle, FakeHubSpot, FakeMeta, FakeTelegram
from tests.support.front import Front
from tests.support.talk import BRUNO, LUCIA, settings_from

VERSIONS = Path(__file__).parent / "versions"
KEY = {"ENCRYPTION_KEY": "the key of the databases that tests keep"}
CARLA, DIEGO, ELENA, ERASED = (f"+57300555010{n}" for n in range(3, 7))


async def set_up(front):
    """A hosted neighbour and an account."""
    database = front.desk.store.database
    files = {
        "business.yaml": b"id: clinic\n" + (find_business("clinic") / "business.yaml").read_bytes()
    }
    registrar = Registrar(database, settings_from(KEY))
    await registrar.add("clinic", files, {"api_token": "the clinic's own token"})
    await (await log_in(front)).aclose()
    await front.desk.store.write(accounts.may_try, {"someone": 5})


async def work(front):
    await front.say("salsa el jueves", name="Lucía Peña")
    await front.say("sí")
    await front.post(front.fake.media(LUCIA, "image", JPEG, "image/jpeg", caption="mi recibo"))
    await front.replies(3)
    [lucia] = await front.items("conversations")
    await front.staff("reply", lucia["id"], text="Recibido, ¡gracias! 💃", author="Marta")

    await front.book("bachata", "2027-03-03T18:00", BRUNO, seats=2)
    await front.say("lista de espera de bachata el 3 de marzo", CARLA)
    away = {"start": "2027-03-05T09:00", "resources": ["laura"], "note": "Médico"}
    (await front.http.post("/api/absences", json=away)).raise_for_status()
    await front.say("hola", ERASED)
    await front.desk.drain()
    erased = (await front.items("contacts"))[-1]
    (await front.http.delete(f"/api/contacts/{erased['id']}")).raise_for_status()
    await front.desk.store.write(questions.record, None, "¿Tienen parqueadero?")
    await front.desk.store.write(usage.admit, [usage.Allowance(usage.WHOLE_BUSINESS, 10, 1)])
    await sync(front)


async def leave_unfinished(front):
    """An open proposal, a failed send and one that waits."""
    await front.say("salsa el sábado", DIEGO)
    front.fake.refuse(131026)
    await front.write("dónde quedan?", BRUNO)
    await front.desk.drain()
    front.fake.refuse(190, times=math.inf)
    await front.write("dónde quedan?", ELENA)
    await front.desk.drain()
    await front.desk.store.write(inbox.mark_read_until, "twilio", front.clock())


async def write(folder):
    first, url = (f"sqlite:///{folder}/{name}.db" for name in ("first", "second"))
    with FakeMeta() as meta, FakeGoogle() as google, FakeHubSpot() as crm, FakeTelegram() as owner:
        google.calendar(LAURA)
        business = studio(folder / "studio", mateo=None)
        env = KEY | google.env | crm.env | owner.env
        front = Front(business, meta, env | {"DATABASE_URL": first})
        await front.start()
        await set_up(front)
        back_up(front.desk.store.database, folder / "backup.db", front.clock())
        await front.stop()
        with closing(Database(url)) as database:
            restore(folder / "backup.db", database, front.clock())
        front = Front(business, meta, env | {"DATABASE_URL": url}, front)
        await front.start()
        await work(front)
        await leave_unfinished(front)
        await front.stop()
    return url


def main():
    with TemporaryDirectory() as folder:
        url = asyncio.run(write(Path(folder)))
        empty = [name for name, rows in contents(url).items() if not rows]
        assert empty == ["pauses"], f"Give these tables a row: {empty}"
        with closing(Database(url)) as database:
            revision = database.read(lambda connection: known_revision(connection, url))
        with (VERSIONS / f"{revision}.db.gz").open("xb") as file:  # an old one never changes
            file.write(gzip.compress(Path(folder, "second.db").read_bytes()))


if __name__ == "__main__":
    main()

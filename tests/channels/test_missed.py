from datetime import UTC, datetime, timedelta, timezone

import pytest

from atiende.domain.channel import ChannelError
from atiende.domain.messages import Address, Incoming
from tests.channels.wiring import HELLO, LUCIA, LUCIA_PHONE, on

SINCE = datetime(2027, 3, 1, 23, 58, tzinfo=UTC)


@on("meta")
async def test_meta_has_nothing_to_list(channel):
    assert await channel.missed(SINCE) == []


@on("twilio")
async def test_lost_messages_come_oldest_first_across_pages(fake, channel):
    fake.page_size = 2
    for text, minutes in [("old", -1), ("a", 0), ("b", 0), ("c", 1), ("d", 5), ("e", 9)]:
        fake.lose(fake.text(LUCIA_PHONE, text, at=SINCE + timedelta(minutes=minutes)))
    await channel.send(LUCIA, HELLO, "out:1")
    since = SINCE.replace(microsecond=5).astimezone(timezone(timedelta(hours=1)))

    assert [message.text for message in await channel.missed(since)] == list("abcde")


@on("twilio")
async def test_a_lost_message_keeps_its_id_sender_and_time(fake, channel):
    request = fake.lose(fake.text("CO.7001", "hola", at=SINCE))
    expected = Incoming(request.id, Address(user_id="CO.7001"), SINCE, text="hola")
    assert await channel.missed(SINCE) == [expected]


@on("twilio")
async def test_a_lost_voice_note_can_be_downloaded(fake, channel):
    fake.lose(fake.media(LUCIA_PHONE, "audio", b"OggS", "audio/ogg", at=SINCE))
    [message] = await channel.missed(SINCE)
    assert (message.kind, await channel.download(message.media, 100)) == ("audio", b"OggS")


@on("twilio")
async def test_an_outage_is_an_error_and_not_an_empty_list(fake, channel):
    fake.stop()
    with pytest.raises(ChannelError):
        await channel.missed(SINCE)

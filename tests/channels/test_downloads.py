import pytest

from atiende.domain.channel import ChannelError
from atiende.domain.messages import Media
from tests.channels.wiring import LUCIA_PHONE, on
from tests.fakes.twilio import FileHost

VOICE = b"OggS" * 50_000


@pytest.fixture
def media(fake, receive):
    return receive(fake.media(LUCIA_PHONE, "audio", VOICE, "audio/ogg"))[0].media


@pytest.fixture
def stranger():
    with FileHost() as host:
        yield host


async def test_a_file_of_the_largest_size_is_fetched(channel, media):
    assert await channel.download(media, len(VOICE)) == VOICE


async def test_a_larger_file_is_refused(channel, media):
    with pytest.raises(ChannelError, match="larger"):
        await channel.download(media, len(VOICE) - 1)


async def test_a_missing_file_is_asked_for_again(fake, channel, media):
    fake.media_misses = 1
    assert await channel.download(media, len(VOICE)) == VOICE


async def test_an_outage_is_a_channel_error(fake, channel, media):
    fake.stop()
    with pytest.raises(ChannelError):
        await channel.download(media, len(VOICE))


@on("meta")
async def test_another_port_gets_no_credentials(fake, channel, media, stranger):
    fake.media_url = stranger.url
    stranger.files[media.reference] = VOICE
    await channel.download(media, len(VOICE))
    assert stranger.authorizations == [None]


async def test_another_host_gets_no_request(fake, channel, media, stranger):
    fake.media_url = f"http://localhost:{stranger.port}"
    with pytest.raises(ChannelError, match="hosts"):
        await channel.download(media, len(VOICE))
    assert stranger.authorizations == []


@on("twilio")
async def test_another_accounts_path_gets_no_credentials(fake, channel, media):
    elsewhere = Media(media.reference.replace(fake.account_sid, f"{fake.account_sid}/../AC2"))
    with pytest.raises(ChannelError, match="401"):
        await channel.download(elsewhere, len(VOICE))

"""Meta's WhatsApp Cloud API, reached directly or through a signed relay."""

from atiende.channels.meta.channel import MetaChannel
from atiende.channels.meta.webhook import MetaWebhook, RelayWebhook

__all__ = ["MetaChannel", "MetaWebhook", "RelayWebhook"]

"""WhatsApp through Twilio's Programmable Messaging."""

from atiende.channels.twilio.addresses import webhook_url
from atiende.channels.twilio.channel import TwilioChannel
from atiende.channels.twilio.webhook import TwilioWebhook

__all__ = ["TwilioChannel", "TwilioWebhook", "webhook_url"]

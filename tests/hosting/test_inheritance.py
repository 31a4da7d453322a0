from atiende.runtime.hosting.inheritance import hosted_settings
from tests.support.talk import settings_from

OURS = {
    "OPENAI_API_KEY": "the-agency-s",
    "OPENAI_BASE_URL": "http://127.0.0.1:1/v1",
    "PUBLIC_URL": "https://desk.example",
    "BURST_SECONDS": 2,
}


def test_the_model_and_the_pace_are_inherited_and_no_other_credential_nor_retention():
    secrets = ["META_APP_SECRET", "META_ACCESS_TOKEN", "API_TOKEN", "HUBSPOT_ACCESS_TOKEN"]
    secrets += ["TELEGRAM_BOT_TOKEN", "GOOGLE_REFRESH_TOKEN", "TWILIO_AUTH_TOKEN", "ADMIN_TOKEN"]
    secrets += ["MESSAGE_RETENTION_DAYS"]
    settings = hosted_settings("alba", {}, settings_from(OURS | dict.fromkeys(secrets, "7")))
    assert [name for name in secrets if getattr(settings, name.lower())] == []
    assert settings.openai_api_key.get_secret_value() == "the-agency-s"
    assert (settings.burst_seconds, settings.public_url) == (2, "https://desk.example/b/alba")


def test_a_model_key_goes_only_to_the_server_that_it_was_set_beside():
    elsewhere = hosted_settings("a", {"openai_base_url": "http://127.0.0.1:2"}, settings_from(OURS))
    assert elsewhere.openai_api_key is None
    own_key = hosted_settings("a", {"openai_api_key": "theirs"}, settings_from(OURS))
    assert own_key.openai_base_url == settings_from({}).openai_base_url

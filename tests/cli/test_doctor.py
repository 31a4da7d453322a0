"""`atiende doctor` and `atiende templates`, with every credential pointed at a fake."""

import re
import shutil
from contextlib import ExitStack, closing
from datetime import UTC, datetime, timedelta
from pathlib import Path
from types import SimpleNamespace

import pytest
from typer.testing import CliRunner

from atiende.business.folder import EXAMPLES
from atiende.channels.templates import drafts
from atiende.channels.twilio import webhook_url
from atiende.cli import app
from atiende.runtime import doctor
from atiende.store import alerts
from atiende.store.database import Database, Tx
from tests import fakes

PUBLIC_URL = "https://desk.example"
REMINDER = "atiende_reminder_v1"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(EXAMPLES["studio"], tmp_path / "studio"))


@pytest.fixture
def world():
    kinds = {
        "meta": fakes.FakeMeta,
        "twilio": fakes.FakeTwilio,
        "model": fakes.FakeModel,
        "hubspot": fakes.FakeHubSpot,
        "telegram": fakes.FakeTelegram,
        "webhook": fakes.FakeAlertWebhook,
    }
    with ExitStack() as stack:
        running = {name: stack.enter_context(kind()) for name, kind in kinds.items()}
        env = {name: value for fake in running.values() for name, value in fake.env.items()}
        running["twilio"].sender_webhook = webhook_url(PUBLIC_URL)
        yield SimpleNamespace(**running, env=env | {"PUBLIC_URL": PUBLIC_URL})


@pytest.fixture
def healthy(world):
    world.meta.approve_templates()
    world.twilio.approve_templates()
    return world


def run(*arguments, env=None):
    result = CliRunner().invoke(app, arguments, env=env, catch_exceptions=False)
    return result.exit_code, result.output


def subjects(output, state):
    return re.findall(rf"^{state} +(.+?)  ", output, re.M)


def test_a_bare_folder_passes_lists_what_is_off_and_is_left_alone():
    code, output = run("doctor")
    assert (code, subjects(output, "ok")) == (0, ["Business", "Database"])
    assert {"Meta", "Twilio", "Model", "Telegram", "Calendars"} <= set(subjects(output, "off"))
    assert not Path("atiende.db").exists()


def test_a_healthy_installation_is_only_read(healthy):
    code, output = run("doctor", env=healthy.env)
    assert (code, subjects(output, "warn")) == (0, ["Alert webhook"]), output
    assert subjects(output, "off") == ["API", "Calendars"]
    assert not (healthy.meta.attempts or healthy.twilio.attempts or healthy.model.requests)
    assert not (healthy.telegram.texts or healthy.webhook.alerts or healthy.hubspot.properties)


@pytest.mark.parametrize(
    ("setting", "value", "subject"),
    [
        ("META_ACCESS_TOKEN", "a-stale-secret", "Meta number"),
        ("META_PHONE_NUMBER_ID", "573005550100", "Meta number"),
        ("META_PHONE_NUMBER_ID", "", "Meta"),
        ("META_BUSINESS_ACCOUNT_ID", "900000000000002", "Meta templates"),
        ("META_APP_SECRET", "", "Meta webhook"),
        ("TWILIO_AUTH_TOKEN", "a-stale-secret", "Twilio account"),
        ("TWILIO_WHATSAPP_FROM", "+573005550100", "Twilio sender"),
        ("OPENAI_API_KEY", "a-stale-secret", "Model"),
        ("MODEL_NAME", "gpt-4", "Model"),
        ("TRANSCRIPTION_MODEL", "unheard-of", "Transcription"),
        ("HUBSPOT_ACCESS_TOKEN", "a-stale-secret", "HubSpot"),
        ("TELEGRAM_BOT_TOKEN", "a-stale-secret", "Telegram"),
        ("TELEGRAM_CHAT_ID", "7", "Telegram"),
        ("ALERT_WEBHOOK_SECRET", "", "Alert webhook"),
        ("ALERT_WEBHOOK_URL", "a-stale-secret", "Settings"),
        ("PUBLIC_URL", f"{PUBLIC_URL}/meta/whatsapp", "Public URL"),
        ("DATABASE_URL", "sqlite:///business.yaml", "Database"),
        ("DATABASE_URL", "sqlite:///business.yaml/desk.db", "Database"),
    ],
)
def test_a_wrong_setting_fails_by_name_and_shows_no_secret(healthy, setting, value, subject):
    env = healthy.env | {setting: value}
    code, output = run("doctor", env=env)
    assert (code, subject in subjects(output, "FAIL")) == (1, True), output
    assert setting in output
    secrets = [v for name, v in env.items() if v and re.search("TOKEN|SECRET|KEY|HOOK_URL", name)]
    assert [secret for secret in secrets if secret in output] == []


@pytest.mark.parametrize(
    ("fake", "attribute", "value", "state", "subject"),
    [
        ("meta", "subscribed", False, "FAIL", "Meta webhook"),
        ("meta", "number_status", "BANNED", "FAIL", "Meta number"),
        ("twilio", "account_status", "suspended", "FAIL", "Twilio account"),
        ("twilio", "sender_status", "OFFLINE", "FAIL", "Twilio sender"),
        ("twilio", "sender_webhook", "https://old.example", "warn", "Twilio sender"),
        ("model", "shutdown_dates", {"gpt-6-luna": None}, "warn", "Transcription"),
    ],
)
def test_trouble_at_a_provider_is_found(healthy, fake, attribute, value, state, subject):
    setattr(getattr(healthy, fake), attribute, value)
    assert subject in subjects(run("doctor", env=healthy.env)[1], state)


@pytest.mark.parametrize(("days", "state"), [(-1, "FAIL"), (12, "warn"), (400, "ok")])
def test_a_models_shutdown_date_is_told(model, days, state):
    day = model.shutdown_dates[model.model] = str(datetime.now(UTC).date() + timedelta(days))
    _, output = run("doctor", env=model.env)
    assert ("Model" in subjects(output, state), day in output) == (True, True)


def test_a_service_that_is_down_spoils_no_other_check(healthy):
    healthy.hubspot.stop()
    assert subjects(run("doctor", env=healthy.env)[1], "FAIL") == ["HubSpot"]


def test_each_calendar_is_checked_within_the_deadline(monkeypatch):
    monkeypatch.setattr(doctor, "DEADLINE_SECONDS", 0.3)
    Path("business.yaml").write_text(
        "name: Sala\ntimezone: America/Bogota\nadapters: {calendar: 'diary.py:Diary'}\n"
        "resources: {ana: {name: Ana, calendar: good}, eva: {name: Eva, calendar: slow}}\n"
    )
    Path("diary.py").write_text(
        "import asyncio\n"
        "class Diary:\n"
        "    async def check(self, name): await asyncio.sleep(60 if name == 'slow' else 0)\n"
        "    events = event = save = delete = check\n"
    )
    _, output = run("doctor")
    assert "Calendar ana" in subjects(output, "ok"), output
    assert subjects(output, "FAIL") == ["Calendar eva"]


def test_a_model_that_cannot_stop_reasoning_is_a_warning(model):
    model.shutdown_dates["gpt-6.2-sol"] = None
    _, output = run("doctor", env=model.env | {"MODEL_NAME": "gpt-6.2-sol"})
    assert "Model" in subjects(output, "warn")


def test_a_broken_folder_fails_and_the_rest_is_still_checked(model):
    Path("business.yaml").write_text("name: [")
    code, output = run("doctor", env=model.env)
    assert (code, subjects(output, "FAIL")) == (1, ["Business"])
    assert "Model" in subjects(output, "ok")


def test_open_alerts_are_listed(database_url):
    with closing(Database(database_url)) as database:
        database.migrate()
        now = datetime.now(UTC)
        database.write(lambda c: alerts.raise_alert(Tx(c, "main", now), "crm", "It answered 401."))
    code, output = run("doctor", env={"DATABASE_URL": database_url})
    assert (code, subjects(output, "warn"), "answered 401" in output) == (0, ["Database"], True)


def test_templates_go_from_missing_to_approved_and_are_submitted_once(world):
    count = len(drafts())
    code, output = run("templates", env=world.env)
    assert (code, output.count(" missing\n"), world.meta.templates) == (0, 2 * count, {})
    assert subjects(run("doctor", env=world.env)[1], "FAIL") == [
        "Meta templates",
        "Twilio templates",
    ]
    for _ in range(2):
        code, output = run("templates", "--submit", env=world.env)
        assert (code, output.count(" pending\n")) == (0, 2 * count)
    assert len(world.meta.templates) == len(world.twilio.contents) == count
    assert world.meta.rejected == world.twilio.rejected == []
    assert world.meta.templates[REMINDER, "es"]["message_send_ttl_seconds"] == 6 * 3600
    assert run("doctor", env=world.env)[0] == 0


def test_a_rejection_is_shown_and_not_submitted_again(healthy):
    for fake in (healthy.meta, healthy.twilio):
        fake.review_template(REMINDER, "pt_BR", "rejected", "INVALID_FORMAT")
    healthy.meta.templates[REMINDER, "en"]["category"] = "MARKETING"
    _, output = run("templates", "--submit", env=healthy.env)
    assert (output.count("rejected (INVALID_FORMAT)"), output.count("marketing")) == (2, 1)


def test_an_interrupted_submission_to_twilio_is_finished_without_a_copy(healthy):
    healthy.twilio.approvals.popitem()
    _, output = run("templates", "--submit", env=healthy.env)
    assert (output.count(" pending\n"), len(healthy.twilio.contents)) == (1, len(drafts()))


def test_one_providers_dead_token_does_not_stop_the_others_templates(world):
    code, output = run("templates", "--submit", env=world.env | {"META_ACCESS_TOKEN": "stale"})
    assert (code, "code 190" in output, len(world.twilio.approvals)) == (1, True, len(drafts()))


def test_templates_name_the_setting_that_they_lack(world):
    assert "META_ACCESS_TOKEN" in run("templates")[1]
    code, output = run("templates", env=world.env | {"META_BUSINESS_ACCOUNT_ID": ""})
    assert (code, "META_BUSINESS_ACCOUNT_ID" in output) == (2, True)

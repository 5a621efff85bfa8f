"""The manifest asks for what the code uses, and no more."""

import re

from bot.server.listeners import EVENTS, SHORTCUT
from tests.loopback.bot import ROOT
from tests.loopback.slack import MANIFEST, SCOPES

EVENT_SCOPES = {
    "app_mention": "app_mentions:read",
    "file_deleted": "files:read",
    "message.channels": "channels:history",
    "message.groups": "groups:history",
    "message.im": "im:history",
}
SUBSCRIBED = MANIFEST["settings"]["event_subscriptions"]["bot_events"]


def test_the_scopes_are_those_of_the_methods_events_and_commands():
    source = "".join(file.read_text() for file in (ROOT / "bot").rglob("*.py"))
    methods = set(re.findall(r'"((?:auth|chat|conversations|files|users|views)\.\w+)"', source))
    assert "chat.postMessage" in methods
    needed = {scope for method in methods for scope in SCOPES[method]}
    needed |= {EVENT_SCOPES[event] for event in SUBSCRIBED} | {"commands"}
    assert set(MANIFEST["oauth_config"]["scopes"]["bot"]) == needed


def test_the_events_and_the_shortcut_are_those_that_are_listened_for():
    assert {event.partition(".")[0] for event in SUBSCRIBED} == set(EVENTS)
    assert [shortcut["callback_id"] for shortcut in MANIFEST["features"]["shortcuts"]] == [SHORTCUT]


def test_the_manual_explains_each_scope():
    manual = (ROOT / "docs/slack.md").read_text()
    assert all(f"`{scope}`" in manual for scope in MANIFEST["oauth_config"]["scopes"]["bot"])

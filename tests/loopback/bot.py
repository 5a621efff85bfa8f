"""The real `nodefail serve` process, and the things that people do to it in Slack."""

import json
import os
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlencode

import httpx
from slack_sdk.signature import SignatureVerifier

from tests.loopback.slack import APP_TOKEN, BOT_TOKEN, BOT_USER, SIGNING_SECRET, TEAM

ROOT = Path(__file__).parents[2]
PATIENCE = 120  # only a failing test waits this long


def wait_for(condition, what="the condition"):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, f"timed out waiting for {what}"
        time.sleep(0.02)
    return result


def as_slack_sends(text):
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class RunningBot:
    def __init__(self, slack, home, socket_mode=False, **settings):
        self.slack, self.home, self.socket_mode = slack, home, socket_mode
        self.log_file = home / f"{slack.new_id('serve')}.log"
        if not (home / "catalogue").exists():
            cache = ROOT / ".pytest_cache" / "catalogue"
            cache.mkdir(parents=True, exist_ok=True)
            (home / "catalogue").symlink_to(cache)
        mode = (
            {"SLACK_APP_TOKEN": APP_TOKEN}
            if socket_mode
            else {"SLACK_SIGNING_SECRET": SIGNING_SECRET}
        )
        self.env = {
            **{name: value for name, value in os.environ.items() if "proxy" not in name.lower()},
            **mode,
            "SLACK_BOT_TOKEN": BOT_TOKEN,
            "NODEFAIL_HOME": str(home),
            "NODEFAIL_HOST": "127.0.0.1",
            "NODEFAIL_SLACK_API_URL": f"{slack.url}/api/",
            **settings,
        }
        self.http = httpx.Client(trust_env=False, timeout=PATIENCE)
        self.process = None

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()
        self.http.close()

    def start(self, until="/readyz"):
        port = free_port()
        self.url = f"http://127.0.0.1:{port}"
        with self.log_file.open("ab") as log:
            env = {**self.env, "NODEFAIL_PORT": str(port)}
            command = [sys.executable, "-m", "bot", "serve"]
            self.process = subprocess.Popen(command, cwd=ROOT, env=env, stdout=log, stderr=log)
        try:
            wait_for(lambda: self.status(until) == 200, "the bot to start")
        except BaseException:
            self.kill()
            raise
        return self

    def kill(self):
        self.process.kill()
        self.process.wait()

    def status(self, path):
        assert self.process.poll() is None, self.log_file.read_text()
        with suppress(httpx.TransportError):
            return self.http.get(self.url + path).status_code

    def settle(self):
        """Waits until all that was acknowledged is dealt with."""
        wait_for(lambda: "\nnodefail_inbox_depth 0.0" in self.metrics(), "an empty inbox")
        assert not self.slack.broken_limits

    def metrics(self):
        return self.http.get(f"{self.url}/metrics").text

    def stored(self):
        """Every byte of the database and the log."""
        files = [*self.home.glob("history.db*"), self.log_file]
        return b"".join(file.read_bytes() for file in files).decode("latin-1")

    def post(self, body, content_type="application/json", secret=SIGNING_SECRET, age=0, retry=0):
        timestamp = str(int(time.time()) - age)
        signature = SignatureVerifier(secret).generate_signature(timestamp=timestamp, body=body)
        headers = {
            "Content-Type": content_type,
            "X-Slack-Request-Timestamp": timestamp,
            "X-Slack-Signature": signature,
            **({"X-Slack-Retry-Num": str(retry)} if retry else {}),
        }
        return self.http.post(f"{self.url}/slack/events", content=body, headers=headers)

    def deliver(self, kind, payload):
        """Returns what came with the acknowledgement."""
        if self.socket_mode:
            envelope = {"envelope_id": self.slack.new_id("E"), "type": kind, "payload": payload}
            wait_for(lambda: self.slack.sockets)[-1].send(json.dumps(envelope))
            return wait_for(lambda: self.slack.acks.get(envelope["envelope_id"])).get("payload", {})
        if kind == "events_api":
            response = self.post(json.dumps(payload))
        else:
            form = payload if kind == "slash_commands" else {"payload": json.dumps(payload)}
            response = self.post(urlencode(form), "application/x-www-form-urlencoded")
        assert response.status_code == 200, self.log_file.read_text()
        if not response.text:
            return {}
        return (
            response.json()
            if "json" in response.headers["content-type"]
            else {"text": response.text}
        )

    def envelope(self, event):
        return {
            "type": "event_callback",
            "team_id": TEAM,
            "event_id": self.slack.new_id("Ev"),
            "event": event,
        }

    def event(self, message, kind="app_mention", **fields):
        self.deliver("events_api", self.envelope({**message, "type": kind, **fields}))
        return message

    def mention(self, text="", channel=None, under=None, user=None, **fields):
        channel = under["channel"] if under else channel or self.slack.channel()
        fields |= {
            "user": user or self.slack.new_id("U"),
            "thread_ts": thread_of(under) if under else None,
        }
        return self.event(
            self.slack.say(channel, f"<@{BOT_USER}> {as_slack_sends(text)}", **fields)
        )

    def edit(self, message, text):
        stored = self.slack.find(message)
        before, edited = dict(stored), {"ts": self.slack.say("CCLOCK")["ts"]}
        stored |= {"text": text, "edited": edited}
        self._changed(message, subtype="message_changed", message=stored, previous_message=before)
        return {**stored, "channel": message["channel"]}

    def delete(self, message):
        """A message that has replies leaves a tombstone."""
        stored, thread = self.slack.find(message), self.slack.messages[message["channel"]]
        before = dict(stored)
        if any(each.get("thread_ts") == message["ts"] for each in thread):
            stored.clear()
            stored |= {"subtype": "tombstone", "text": "This message was deleted."}
            stored |= {"ts": message["ts"], "user": "USLACKBOT"}
            change = {"subtype": "message_changed", "message": stored}
        else:
            self.slack.remove(message)
            change = {"subtype": "message_deleted", "deleted_ts": message["ts"]}
        self._changed(message, **change, previous_message=before)

    def _changed(self, about, **change):
        ts = self.slack.say("CCLOCK")["ts"]
        self.event({"channel": about["channel"], "ts": ts, "hidden": True, **change}, "message")

    def replies(self, message):
        self.settle()
        return self.slack.posts(message["channel"], thread_of(message))

    def ask(self, *arguments, **fields):
        """Mentions the bot, and returns the last reply in that thread."""
        return self.replies(self.mention(*arguments, **fields))[-1]

    def command(self, text, channel, user=None):
        """Returns the payload and the acknowledgement."""
        payload = {
            "command": "/nodefail",
            "text": as_slack_sends(text),
            "team_id": TEAM,
            "channel_id": channel,
        }
        payload |= {"user_id": user or self.slack.new_id("U"), **self._trigger()}
        return payload, self.deliver("slash_commands", payload)

    def click(self, message, text, user="UANA", number=0):
        """`number` says which, of several buttons with this text."""
        button = [
            e
            for b in message["blocks"]
            for e in [*b.get("elements", []), *filter(None, [b.get("accessory")])]
            if e["type"] == "button" and e["text"]["text"] == text
        ][number]
        return self._interact("block_actions", message, user, actions=[{**button, "block_id": "b"}])

    def shortcut(self, message, user="UANA"):
        return self._interact("message_action", message, user, callback_id="diagnose")

    def submit(self, view, user="UANA", **typed):
        names = [block["block_id"] for block in view["blocks"] if block["type"] == "input"]
        state = {"values": {name: {name: {"value": typed.get(name)}} for name in names}}
        payload = {"type": "view_submission", **_who(user), "view": {**view, "state": state}}
        return self.deliver("interactive", payload)

    def _interact(self, kind, message, user, **fields):
        where = {"channel": {"id": message["channel"]}, "message": message}
        payload = {"type": kind, **_who(user), **where, **self._trigger(), **fields}
        self.deliver("interactive", payload)
        return payload

    def _trigger(self):
        trigger = self.slack.new_id("trigger")
        return {"trigger_id": trigger, "response_url": f"{self.slack.url}/respond/{trigger}"}


def thread_of(message):
    return message.get("thread_ts") or message["ts"]


def _who(user):
    return {"team": {"id": TEAM}, "user": {"id": user, "name": user[1:].lower(), "team_id": TEAM}}

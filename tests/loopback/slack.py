"""A small Slack on loopback: the Web API with its limits and scopes, files and Socket Mode."""

import json
import threading
import time
from collections import defaultdict, deque
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from pathlib import Path
from socket import SHUT_WR
from urllib.parse import parse_qsl, urlsplit

import yaml
from websockets.exceptions import ConnectionClosed
from websockets.sync.server import serve

from tests.loopback.slack_limits import problems

BOT_TOKEN = "xoxb-loopback-0000000000"
APP_TOKEN = "xapp-loopback-0000000000"
SIGNING_SECRET = "loopback-signing-secret"
BOT_USER, BOT_ID, TEAM = "UNODEFAIL", "BNODEFAIL", "TTEAM"
MANIFEST = yaml.safe_load((Path(__file__).parents[2] / "deploy/slack-manifest.yaml").read_text())

# The scopes that each method needs, for public channels, private ones and direct messages.
SCOPES = {
    "auth.test": [],
    "apps.connections.open": [],
    "views.open": [],
    "chat.postMessage": ["chat:write"],
    "chat.update": ["chat:write"],
    "chat.delete": ["chat:write"],
    "files.info": ["files:read"],
    "files.getUploadURLExternal": ["files:write"],
    "files.completeUploadExternal": ["files:write"],
    "users.info": ["users:read"],
    "users.list": ["users:read"],
    "conversations.members": ["channels:read", "groups:read", "im:read"],
    "users.conversations": ["channels:read", "groups:read"],
    "conversations.info": ["channels:read", "groups:read", "im:read"],
    "conversations.history": ["channels:history", "groups:history", "im:history"],
    "conversations.replies": ["channels:history", "groups:history", "im:history"],
}
PAGE = 15


class Refusal(Exception):
    pass


class LoopbackSlack:
    def __init__(self):
        self.channels, self.files, self.views, self.uploads = {}, {}, {}, {}
        self.messages = defaultdict(list)  # by channel
        self.users = defaultdict(dict)  # what sets one apart from a full member
        self.members = defaultdict(list)  # by channel
        self.enterprise_id = None
        self.responses = defaultdict(list)  # by response URL
        self.calls = []  # (method, arguments)
        self.broken_limits = []
        self.scopes = set(MANIFEST["oauth_config"]["scopes"]["bot"])
        self.faults = defaultdict(deque)  # by (method, channel): what the next calls meet
        self.is_down = False
        self.sockets, self.acks = [], {}
        self._numbers, self._epoch = count(1), int(time.time())
        self._http = _Server(("127.0.0.1", 0), _Handler)
        self._http.slack = self
        self._ws = serve(self._converse, "127.0.0.1", 0, compression=None, close_timeout=0.2)
        self.url = f"http://127.0.0.1:{self._http.server_port}"
        threading.Thread(target=self._http.serve_forever, args=[0.05], daemon=True).start()
        threading.Thread(target=self._ws.serve_forever, daemon=True).start()

    def close(self):
        self._http.shutdown()
        self._http.server_close()
        self._ws.shutdown()

    def new_id(self, prefix):
        return f"{prefix}{next(self._numbers):08d}"

    def channel(self, channel_id=None, **flags):
        channel_id = channel_id or self.new_id("D" if flags.get("is_im") else "C")
        self.channels[channel_id] = {"id": channel_id, "is_member": True, **flags}
        return channel_id

    def say(self, channel, text="", **fields):
        """Adds a message, and tells nobody."""
        ts = f"{self._epoch}.{next(self._numbers):06d}"
        message = {"type": "message", "ts": ts, "text": text, **fields}
        self.messages[channel].append({k: v for k, v in message.items() if v is not None})
        return {**self.messages[channel][-1], "channel": channel}

    def find(self, message):
        return next(m for m in self.messages[message["channel"]] if m["ts"] == message["ts"])

    def remove(self, message):
        self.messages[message["channel"]].remove(self.find(message))

    def drop_socket(self):
        """As a proxy does: with no close frame."""
        self.sockets[-1].socket.shutdown(SHUT_WR)

    def upload(self, name, data, gate=None, **fields):
        """A download waits for `gate`, an Event, when there is one."""
        file_id = self.new_id("F")
        file = {"id": file_id, "name": name, "size": len(data), "mimetype": "text/plain"}
        file |= {"url_private": f"{self.url}/files/{file_id}", **fields}
        self.files[file_id] = (file, data, gate)
        return file

    def posts(self, channel, thread_ts=None):
        """The bot's messages in a thread, or at the top of a channel."""
        ours = [m for m in self.messages[channel] if m.get("bot_id") == BOT_ID]
        return [{**m, "channel": channel} for m in ours if m.get("thread_ts") == thread_ts]

    def api(self, method, arguments, token):
        self.calls.append((method, arguments))
        try:
            if token != (APP_TOKEN if method == "apps.connections.open" else BOT_TOKEN):
                raise Refusal("invalid_auth")
            if method not in SCOPES:
                raise Refusal("unknown_method")
            if not self.scopes.issuperset(SCOPES[method]):
                raise Refusal("missing_scope")
            return {"ok": True, **getattr(self, "_" + method.replace(".", "_"))(arguments)}
        except Refusal as refusal:
            return {"ok": False, "error": str(refusal)}

    def check(self, message, max_blocks=50):
        if found := problems(message, max_blocks):
            self.broken_limits += found
            raise Refusal("invalid_blocks")

    def _auth_test(self, _):
        me = {"url": f"{self.url}/", "team_id": TEAM, "user_id": BOT_USER, "bot_id": BOT_ID}
        return me | {"enterprise_id": self.enterprise_id}

    def _apps_connections_open(self, _):
        return {"url": f"ws://127.0.0.1:{self._ws.socket.getsockname()[1]}/link?ticket=1"}

    def _views_open(self, arguments):
        self.check(arguments["view"], max_blocks=100)
        self.views[arguments["trigger_id"]] = {**arguments["view"], "id": self.new_id("V")}
        return {"view": self.views[arguments["trigger_id"]]}

    def _chat_postMessage(self, arguments):
        channel = arguments["channel"]
        if not channel.startswith("U"):
            self._joined(channel)
        self.check(arguments)
        fields = {name: value for name, value in arguments.items() if name != "channel"}
        message = self.say(channel, **fields, user=BOT_USER, bot_id=BOT_ID)
        return {"channel": channel, "ts": message["ts"]}

    def _chat_update(self, arguments):
        self.check(arguments)
        for message in self._joined(arguments["channel"]):
            if message["ts"] == arguments["ts"]:
                message.update(arguments)
                return {"ts": message["ts"]}
        raise Refusal("message_not_found")

    def _chat_delete(self, arguments):
        self.remove(arguments)
        return {"ts": arguments["ts"]}

    def _files_info(self, arguments):
        if arguments["file"] not in self.files:
            raise Refusal("file_not_found")
        return {"file": self.files[arguments["file"]][0]}

    def _files_getUploadURLExternal(self, arguments):
        file_id = self.new_id("F")
        self.uploads[file_id] = {"length": int(arguments["length"])}
        return {"file_id": file_id, "upload_url": f"{self.url}/upload/{file_id}"}

    def _files_completeUploadExternal(self, arguments):
        self._joined(arguments["channel_id"])
        (file,) = json.loads(arguments["files"])
        upload = self.uploads[file["id"]]
        if len(upload.get("data", b"")) != upload["length"]:
            raise Refusal("file_not_found")
        upload |= {"channel": arguments["channel_id"], "thread_ts": arguments["thread_ts"]}
        return {"files": [file]}

    def _users_info(self, arguments):
        user = arguments["user"]
        return {"user": {"id": user, "name": user[1:].lower(), "team_id": TEAM} | self.users[user]}

    def _users_list(self, arguments):
        everyone = {user for members in self.members.values() for user in members}
        users = [self._users_info({"user": user})["user"] for user in sorted(everyone)]
        return _page([user for user in users if user["team_id"] == TEAM], arguments, "members")

    def _conversations_members(self, arguments):
        self._conversations_info(arguments)
        return _page([BOT_USER, *self.members[arguments["channel"]]], arguments, "members")

    def _users_conversations(self, _):
        return {"channels": [info for info in self.channels.values() if info["is_member"]]}

    def _conversations_info(self, arguments):
        info = self.channels.get(arguments["channel"])
        if not info or (info.get("is_private") and not info["is_member"]):
            raise Refusal("channel_not_found")
        return {"channel": info}

    def _conversations_history(self, arguments):
        top = [m for m in self._joined(arguments["channel"]) if "thread_ts" not in m]
        oldest = float(arguments.get("oldest", 0))
        return _page([m for m in top[::-1] if float(m["ts"]) > oldest], arguments)

    def _conversations_replies(self, arguments):
        messages = self._joined(arguments["channel"])
        thread = [m for m in messages if arguments["ts"] in (m["ts"], m.get("thread_ts"))]
        if not thread:
            raise Refusal("thread_not_found")
        return _page(thread, arguments)

    def _joined(self, channel):
        if not self._conversations_info({"channel": channel})["channel"]["is_member"]:
            raise Refusal("not_in_channel")
        return self.messages[channel]

    def _converse(self, socket):
        with suppress(ConnectionClosed):
            socket.send(json.dumps({"type": "hello", "num_connections": 1}))
            self.sockets.append(socket)
            for frame in socket:
                ack = json.loads(frame)
                self.acks[ack["envelope_id"]] = ack


def _page(messages, arguments, key="messages"):
    start = int(arguments.get("cursor") or 0)
    page = messages[start : start + PAGE]
    if key == "messages" and arguments.get("include_all_metadata") not in ("1", "true"):
        page = [{k: v for k, v in message.items() if k != "metadata"} for message in page]
    cursor = str(start + PAGE) if start + PAGE < len(messages) else ""
    return {
        key: page,
        "has_more": bool(cursor),
        "response_metadata": {"next_cursor": cursor},
    }


class _Server(ThreadingHTTPServer):
    request_queue_size = 128


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def do_GET(self):
        slack = self.server.slack
        slack.calls.append(("download", {"path": self.path, "token": self._token()}))
        if not (entry := slack.files.get(self.path.removeprefix("/files/"))):
            return self._send(404, b"")
        if self._token() != BOT_TOKEN or "files:read" not in slack.scopes:
            return self._send(200, b"<!DOCTYPE html><title>Sign in</title>", "text/html")
        file, data, gate = entry
        if gate:
            gate.wait(120)
        if "moved_to" in file:
            return self._send(302, b"", Location=file["moved_to"])
        return self._send(200, data, file["mimetype"])

    def do_POST(self):
        slack, url = self.server.slack, urlsplit(self.path)
        body = self.rfile.read(int(self.headers.get("Content-Length") or 0))
        if url.path.startswith("/upload/"):
            slack.uploads[url.path.removeprefix("/upload/")]["data"] = body
            return self._send(200, b"OK", "text/plain")
        body = body.decode()
        is_json = "json" in self.headers.get("Content-Type", "")
        arguments = json.loads(body) if is_json else dict(parse_qsl(f"{body}&{url.query}"))
        if slack.is_down:
            return self._send(503, b"<h1>Service Unavailable</h1>", "text/html")
        if url.path.startswith("/respond/"):
            return self._respond(slack.responses[slack.url + url.path], arguments)
        method = url.path.removeprefix("/api/")
        return self._call(slack, method, arguments)

    def _call(self, slack, method, arguments):
        """A fault is an HTTP status, a body, one of Slack's error codes, or a function that is run
        after the call has taken effect, and whose caller never hears back."""
        faults = slack.faults[method, arguments.get("channel")]
        fault = faults.popleft() if faults else None
        if fault == 429:
            return self._send(429, b'{"ok":false,"error":"ratelimited"}', **{"Retry-After": "1"})
        if isinstance(fault, int):
            return self._send(fault, b"")
        if isinstance(fault, bytes):
            return self._send(200, fault)
        if isinstance(fault, str):
            return self._send(200, json.dumps({"ok": False, "error": fault}).encode())
        answer = slack.api(method, arguments, self._token())
        granted = {"x-oauth-scopes": ",".join(slack.scopes)}
        return fault() if fault else self._send(200, json.dumps(answer).encode(), **granted)

    def _respond(self, earlier, message):
        if len(earlier) == 5:
            return self._send(404, b"used_url")
        try:
            self.server.slack.check(message)
        except Refusal:
            return self._send(400, b"invalid_blocks")
        earlier.append(message)
        return self._send(200, b"ok", "text/plain")

    def _token(self):
        return self.headers.get("Authorization", "").removeprefix("Bearer ")

    def _send(self, status, body, content_type="application/json", **headers):
        with suppress(OSError):  # the bot may have been killed meanwhile
            self.send_response(status)
            for name, value in {
                "Content-Type": content_type,
                "Content-Length": len(body),
                **headers,
            }.items():
                self.send_header(name, str(value))
            self.end_headers()
            self.wfile.write(body)

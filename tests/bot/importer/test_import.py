import json
import threading
import time
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import parse_qs, urlsplit

import pytest

from kb.format.loader import load_rules, read_rule_file
from tests.bot.cli.test_commands import run

KNOWN = "Error: Ec2LaunchTemplateInvalidConfiguration: User data was not a TOML format"
TOKEN = "ghp_" + "a1B2" * 9


def frequent(n):
    return f'Error: widget "w-{n}" ({n}00ms): the flux capacitor rejected the sprocket alignment'


def issue(number, body, replies=()):
    url = f"https://example.com/acme/infra/issues/{number}"
    return {
        "number": number,
        "title": f"Trouble {number}",
        "url": url,
        "body": body,
        "comments": [{"body": r} for r in replies],
    }


ISSUES = [
    issue(1, "Error: the moon gate ledger cannot be unfolded twice"),
    issue(2, f"I get an error: please help me with it\n\n{frequent(2)}\n\n{frequent(22)}"),
    issue(3, KNOWN),
    issue(4, f"{frequent(4)} {TOKEN}", ["Is this fixed?", "Fixed by oiling the sprocket."]),
    issue(5, None),
]


def imported(source, out, *options):
    status, printed, err = run("kb", "import", source, "--out", out, "--json", *options)
    return status, json.loads(printed or "null"), err


def test_known_errors_are_counted_and_the_rest_grouped_ranked_and_drafted(tmp_path):
    (tmp_path / "issues.json").write_text(json.dumps(ISSUES), "utf-16")
    status, result, _ = imported(tmp_path / "issues.json", tmp_path / "drafts")
    assert (status, result["threads"]) == (0, 5)
    assert result["known"] == [{"rule": "bottlerocket-user-data-not-toml", "count": 1}]
    assert [group["count"] for group in result["unknown"]] == [2, 1]
    file = tmp_path / result["unknown"][0]["draft"]
    ((_, draft),) = read_rule_file(file)
    assert draft.match[0].text == "the flux capacitor rejected the sprocket alignment"
    assert draft.fix["default"] == "TODO: Fixed by oiling the sprocket."
    assert [link.url[-1] for link in draft.links] == ["2", "4"]
    assert TOKEN not in file.read_text()


def test_a_draft_answers_only_once_promoted_and_a_second_import_keeps_edits(tmp_path):
    (tmp_path / "threads").mkdir()
    (tmp_path / "threads" / "a.txt").write_text(
        f"A title\n\n[reporter]\n\n{frequent(1)}\n\n[helper]\n\nSolved: oil it."
    )
    imported(tmp_path / "threads", tmp_path / "drafts")
    assert load_rules([tmp_path / "drafts"]) == []
    (file,) = (tmp_path / "drafts").iterdir()
    file.write_text(file.read_text().replace("status: draft", "status: active"))
    imported(tmp_path / "threads", tmp_path / "drafts")
    assert [rule.fix["default"] for rule in load_rules([tmp_path / "drafts"])] == [
        "TODO: Solved: oil it."
    ]


@pytest.mark.parametrize(
    ("text", "says"),
    [("[{", "not valid JSON"), ('[{"title": "x"}]', "--json title,url,body"), ("[]", "no threads")],
)
def test_a_bad_export_gets_one_line(text, says, tmp_path):
    (tmp_path / "issues.json").write_text(text)
    status, _, err = imported(tmp_path / "issues.json", tmp_path / "drafts")
    assert (status, err.count("\n")) == (2, 1)
    assert says in err


class GitHub(BaseHTTPRequestHandler):
    """Two issues a page; `server.refusals` maps a request's number to a refusal."""

    def do_GET(self):
        self.server.seen.append(self.headers["Authorization"])
        url = urlsplit(self.path)
        page = int(parse_qs(url.query).get("page", [1])[0])
        status, headers, body = 200, {}, []
        if refusal := self.server.refusals.get(len(self.server.seen)):
            status, headers, body = *refusal, {"message": "no"}
        elif url.path.endswith("/comments"):
            body = ISSUES[int(url.path.split("/")[-2]) - 1]["comments"]
        else:
            listed = [i | {"comments": len(i["comments"])} for i in ISSUES] + [
                issue(6, KNOWN) | {"pull_request": {}}
            ]
            body = listed[2 * page - 2 : 2 * page]
            if page < 3:
                headers["Link"] = (
                    f'<http://{self.headers["Host"]}{url.path}?page={page + 1}>; rel="next"'
                )
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def github(monkeypatch):
    with HTTPServer(("127.0.0.1", 0), GitHub) as server:
        server.seen, server.refusals = [], {}
        threading.Thread(target=server.serve_forever, daemon=True).start()
        monkeypatch.setenv("GITHUB_API_URL", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("GITHUB_TOKEN", "test-token")
        yield server
        server.shutdown()


def test_github_is_paged_and_its_limits_waited_out(github, tmp_path):
    spent = {"x-ratelimit-remaining": "0", "x-ratelimit-reset": str(int(time.time()))}
    github.refusals = {2: (429, {"Retry-After": "0"}), 3: (403, spent), 5: (502, {})}
    status, result, err = imported("github:acme/infra", tmp_path)
    assert (status, result["threads"], result["known"][0]["count"]) == (0, 5, 1)
    assert err.count("waiting") == 3
    assert set(github.seen) == {"Bearer test-token"}
    assert "oiling" in (tmp_path / result["unknown"][0]["draft"]).read_text()


def test_json_that_is_no_list_of_issues_gets_one_line(github, tmp_path):
    github.refusals = {1: (200, {})}
    status, _, err = imported("github:acme/infra", tmp_path)
    assert (status, err.count("\n")) == (2, 1)
    assert "did not answer with JSON as GitHub does" in err


def test_a_limit_too_long_to_wait_for_keeps_what_was_read(github, tmp_path):
    github.refusals = {2: (429, {"Retry-After": "600"})}
    status, result, err = imported("github:acme/infra", tmp_path, "--max-wait", "5")
    assert (status, result["threads"], len(list(tmp_path.iterdir()))) == (2, 2, 2)
    assert "rate limit" in err

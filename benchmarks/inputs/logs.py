"""Logs, and texts that are awkward or as large as may be."""

import random
from collections.abc import Iterator, Sequence
from pathlib import Path

ERROR = (Path(__file__).parents[2] / "examples" / "terraform-apply.log").read_text("utf-8")
_LINES = (
    'module.vpc.aws_subnet.private["{word}"]: Refreshing state... [id=subnet-{id}]',
    "module.eks.aws_iam_role.{word}: Still creating... [{n}s elapsed]",
    "\x1b[1m  # module.{word}.aws_security_group_rule.this[{n}]\x1b[0m will be created",
    '      \x1b[32m+\x1b[0m {word}_name = "shop-{word}-{n}"',
    "      + {word}_arn  = (known after apply)",
    "Downloading {word}-{n}.0.tar.gz ({n} kB)",
    "#{n} [build {n}/90] RUN make {word} sha256:{id}{id}",
    '{{"level":"info","logger":"controller.{word}","message":"synced \\"{word}\\"","id":"{id}"}}',
    "ok   example.com/shop/{word}  0.{n}s  coverage: {n}% of statements",
)
_PLAN = (
    """  # module.{word}.aws_s3_object.file_{id} will be created
  + resource "aws_s3_object" "file_{id}" {{
      + bucket = "shop-{word}"
      + etag   = (known after apply)
      + key    = "{word}/{n}.json"
    }}
""",
    """  # module.{word}.aws_security_group_rule.port_{id} will be updated in-place
  ~ resource "aws_security_group_rule" "port_{id}" {{
      ~ description = "{word}" -> "{word} {n}"
        id          = "sgrule-{n}"
        # (7 unchanged attributes hidden)
    }}
""",
    'module.vpc.aws_subnet.private["{word}"]: Refreshing state... [id=subnet-{id}]',
)
_KUBELET = "Mar 02 {time:.8} ip-10-0-1-7 kubelet[2104]: I0302 {time:.15}    2104 "
_JOURNAL = (
    _KUBELET + 'kubelet.go:2421] "SyncLoop ADD" source="api" pods=["shop/{word}-{id}"]',
    _KUBELET + 'reconciler.go:258] "Mounted volume \\"data-{n}\\" for pod \\"{word}-{id}\\""',
    'Mar 02 {time:.8} ip-10-0-1-7 containerd[1877]: level=info msg="StartContainer for {id}{id}"',
    "Mar 02 {time:.8} ip-10-0-1-7 systemd[1]: Started cri-containerd-{id}.scope.",
)
_RECORD = '{{"level":"INFO","time":"2026-03-02T{time:.12}Z","logger":"controller","message":'
_RECORDS = (
    _RECORD + '"reconciled {word}","reconcileID":"{id}","duration":"{n}ms"}}',
    _RECORD + '"found provisionable pod(s)","Pods":"shop/{word}-{id}","duration":"{n}ms"}}',
    _RECORD + '"registered nodeclaim","NodeClaim":{{"name":"default-{n}"}},"commit":"{id}"}}',
)
_RETRY = "warning: {word} failed to fetch the cache entry {id}, trying again"
_WORDS = ("billing", "cart", "search", "ingest", "gateway", "ledger", "metrics", "reports", "auth")


def ci_log(size: int) -> str:
    """A timestamped CI log of about `size` characters, with one real failure near its end."""
    return _log(size, _LINES, "2026-03-02T{time}Z ", _RETRY)


def logs(size: int) -> dict[str, str]:
    return {
        "CI log": ci_log(size),
        "node's journal": _log(size, _JOURNAL),
        "controller's JSON log": _log(size, _RECORDS),
        "apply with its plan": _log(size, _PLAN),
    }


def _log(size: int, forms: Sequence[str], margin: str = "", rare: str = "") -> str:
    rng, lines, length = random.Random(size), [], 0
    while length < size:
        form = rare if rare and rng.random() < 0.005 else rng.choice(forms)
        fields = {"word": rng.choice(_WORDS), "n": rng.randrange(90), "id": rng.randbytes(8).hex()}
        time = f"03:14:{rng.random() * 50 + 10:.7f}"
        lines.append(f"{(margin + form).format(time=time, **fields)}\n")
        length += len(lines[-1])
    lines.insert(-20, ERROR)
    return "".join(lines)


def awkward_texts() -> dict[str, str]:
    return {
        "500,000 brackets": "[{(<" * 125_000,
        "500,000 backslashes": "\\" * 500_000,
        "500,000 spaces and line breaks": " " * 250_000 + "\n" * 250_000,
        "the same two credentials 50,000 times": f"AKIA{'Q7W2' * 4} password=hunter{2}22\n"
        * 50_000,
    }


def largest_texts() -> Iterator[tuple[str, str]]:
    """Each is near the limit of 50 MB, and ends in a failure."""
    yield "a CI log with an emoji", "🚀\n" + ci_log(4_900_000) * 10
    for name, unit in {
        "two-letter lines": "ab\n",
        "escaped line breaks": "a\\n",
        "one line": "error: node group failed a=b ",
        "one word": "a",
        "the same error": "Error: Instances failed to join the kubernetes cluster\n",
    }.items():
        yield name, f"{unit * (49_000_000 // len(unit))}\n{ERROR}"

"""Threads as a team writes them, made from a seed: errors, words, outputs, configs and files."""

import json
import random
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from benchmarks.inputs.logs import ci_log
from kb.catalogue import Catalogue

CONFIG = (Path(__file__).parents[2] / "examples" / "terraform" / "main.tf").read_text("utf-8")
_SYMPTOMS = (
    "the new workers never show up in {name}",
    "pods have been pending on {name} since lunch and no nodes come",
    "half of the nodes in {name} are NotReady after the upgrade",
    "NodeCreationFailure: Instances failed to join the kubernetes cluster",
)
_REMARKS = (
    "the NAT is fine",
    "we already recreated the node group, no change",
    "could it be the security groups?",
    "how do I check?",
    "is that safe in production?",
    "what else could it be?",
    "do I have to drain the old nodes first?",
    "has this happened before?",
    "that fixed it, thanks",
)
_FILE_SIZES = (50_000, 400_000, 3_000_000)


@dataclass(frozen=True)
class Turn:
    kind: str
    text: str = ""
    file_size: int = 0

    @property
    def file(self) -> bytes:
        return ci_log(self.file_size).encode()


def threads(catalogue: Catalogue) -> Iterator[list[Turn]]:
    """Without end. One turn in fifty brings a file."""
    rng = random.Random(17)
    errors = [example for rule in catalogue.rules() for example in rule.examples.match]

    def turn(kind: str) -> Turn:
        name = f"{rng.choice(('shop', 'data', 'edge'))}-{rng.randrange(9)}"
        if rng.random() < 0.02:
            return Turn("file", "the whole log", rng.choice(_FILE_SIZES))
        texts = {
            "error": f"on {name}:\n```{rng.choice(errors)}```",
            "symptom": rng.choice(_SYMPTOMS).format(name=name),
            "log": f"```{ci_log(rng.randrange(4_000, 30_000))}```",
            "config": f"```{CONFIG}\n# {name}```",
            "output": f"```{rng.choice((_nodes, _pods, _node_group))(rng, name)}```",
            "remark": rng.choice(_REMARKS),
        }
        return Turn(kind, texts.get(kind, ""))

    while True:
        kinds = rng.choices(["error", "symptom", "log", "config"], [4, 4, 1, 1])
        kinds += rng.choices(
            ["remark", "click", "output", "config", "error"], [9, 3, 4, 2, 2], k=rng.randrange(8)
        )
        yield [*map(turn, kinds)]


def _nodes(rng: random.Random, _: str) -> str:
    rows = (
        f"ip-10-0-{n}-7.ec2.internal   {rng.choice(['Ready   '] * 5 + ['NotReady'])}   <none>   4d"
        "    v1.33.1"
        for n in range(10, rng.randrange(13, 90))
    )
    return "\n".join([f"{'NAME':<28}STATUS     ROLES    AGE   VERSION", *rows])


def _pods(rng: random.Random, _: str) -> str:
    states = ["2/2     Running            0 "] * 9 + ["1/2     CrashLoopBackOff   14"]
    rows = (
        f"aws-node-{rng.randbytes(3).hex()[:5]}   {rng.choice(states)}         3h"
        for _ in range(rng.randrange(3, 80))
    )
    header = "NAME             READY   STATUS             RESTARTS   AGE"
    return "\n".join(["$ kubectl get pods -n kube-system", header, *rows])


def _node_group(rng: random.Random, cluster: str) -> str:
    issue = {
        "code": "NodeCreationFailure",
        "message": "Instances failed to join the kubernetes cluster",
        "resourceIds": [f"i-0{rng.randbytes(8).hex()}" for _ in range(rng.randrange(1, 9))],
    }
    group = {
        "nodegroupName": "web",
        "clusterName": cluster,
        "version": "1.33",
        "status": "CREATE_FAILED",
        "scalingConfig": {"minSize": 1, "maxSize": 9, "desiredSize": 3},
        "instanceTypes": ["m6i.large"],
        "amiType": "AL2023_x86_64_STANDARD",
        "health": {"issues": [issue]},
    }
    return json.dumps({"nodegroup": group}, indent=4)

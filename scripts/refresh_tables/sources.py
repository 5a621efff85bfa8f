"""The repositories and AWS APIs that the tables are read from."""

import os
import re
import subprocess
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from typing import Any

import boto3
import yaml
from botocore.config import Config

from kb.versions import version

REPOSITORIES = {
    "website": "kubernetes/website",
    "eksctl": "eksctl-io/eksctl",
    "karpenter": "aws/karpenter-provider-aws",
    "ami": "awslabs/amazon-eks-ami",
    "module": "terraform-aws-modules/terraform-aws-eks",
    "endoflife": "endoflife-date/endoflife.date",
}
_IMPATIENT = Config(connect_timeout=10, retries={"total_max_attempts": 3, "mode": "standard"})


class Unreadable(Exception):
    """A source cannot be reached, or no longer says what it did."""


def git(*arguments: str | Path) -> str:
    env = os.environ | {"GIT_TERMINAL_PROMPT": "0"}
    done = subprocess.run(["git", *arguments], capture_output=True, encoding="utf-8", env=env)
    if done.returncode and done.stderr:  # grep exits 1 in silence when it finds nothing
        raise Unreadable(f"git says: {done.stderr.strip().splitlines()[0]}")
    return done.stdout


@dataclass(frozen=True)
class Clone:
    path: Path

    def git(self, *arguments: str) -> str:
        return git("-C", self.path, *arguments)

    def read(self, file: str, at: str = "HEAD") -> str:
        return self.git("show", f"{at}:{file}")

    def files(self, folder: str, at: str = "HEAD") -> list[str]:
        return self.git("ls-tree", "--name-only", at, f"{folder}/").split()

    def front_matter(self, file: str) -> Any:
        return strings(self.read(file).split("---")[1])

    def releases(self, oldest: str, prefix: str = "v?") -> dict[str, str]:
        """The tag of each, oldest first."""
        tags = re.finditer(rf"(?m)^{prefix}(\d+(?:\.\d+)+)$", self.git("tag"))
        found = {tag[1]: tag[0] for tag in tags if version(tag[1]) >= version(oldest)}
        if not found:
            raise Unreadable(f"{self.path} has no tags of releases")
        return {release: found[release] for release in sorted(found, key=version)}

    def last_changed(self) -> date:
        return date.fromisoformat(self.git("log", "-1", "--format=%cs").strip())


@dataclass
class Sources:
    folder: Path  # of the tables as they are
    local: Mapping[str, Path]
    host: str
    cache: Path
    regions: Sequence[str]
    _fetched: set[str] = field(default_factory=set)

    def clone(self, name: str) -> Clone:
        if name in self.local:
            return Clone(self.local[name])
        url, path = f"{self.host}/{REPOSITORIES[name]}", self.cache / f"{name}.git"
        if not path.exists():
            git("clone", "--quiet", "--bare", url, path)
        elif name not in self._fetched:
            Clone(path).git("fetch", "-qf", "--tags", url, "+refs/heads/*:refs/heads/*")
        self._fetched.add(name)
        return Clone(path)

    def table(self, name: str) -> Any:
        return yaml.safe_load((self.folder / name).read_bytes())


def ask_aws(service: Any, region: str, call: str, key: str, **request: object) -> list[Any]:
    pages = boto3.client(service, region, config=_IMPATIENT).get_paginator(call).paginate(**request)
    return [each for page in pages for each in page[key]]


def strings(document: str) -> Any:
    """YAML, in which 1.30 stays a string."""
    return yaml.load(document, yaml.BaseLoader)


def stated(pattern: str, text: str) -> str:
    if not (found := re.search(pattern, text)):
        raise Unreadable(f"its source no longer has `{pattern}`")
    return found[1]

"""The tools. Each docstring and description is what an assistant is told."""

import gc
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING, Annotated

from pydantic import BaseModel, Field

from bot.diagnosis.diagnose import diagnose
from bot.diagnosis.live.grant import operator
from bot.diagnosis.live.target import target_named
from bot.diagnosis.report import finding_json
from bot.formats import schema
from bot.formats.markdown import markdown_sections
from bot.formats.rule import further_sections, general_answer, rule_named
from bot.inputs.files import LARGE_BYTES
from bot.mcp.fitting import Json
from kb.catalogue import Catalogue
from kb.errors import NodefailError
from kb.format.rule import Kind

if TYPE_CHECKING:
    from bot.diagnosis.live.checks import LiveChecks

MAX_TEXT_CHARS = 5_000_000  # a message is held several times over on its way in


class RuleTitle(BaseModel):
    id: str
    title: str
    kind: Kind


class FoundRules(BaseModel):
    rules: list[RuleTitle] = Field(description="The best first. `get_rule` gives one in full.")


class RuleAdvice(schema.Advice):
    more: str = Field("", description="Markdown: its advice for each tool, release and set-up.")


class Tools:
    def __init__(self, catalogue: Callable[[], Catalogue], root: Path) -> None:
        self._catalogue, self._root = catalogue, root
        self._turn = Lock()  # side by side, calls are no faster, and their memory adds up

    def diagnose(
        self,
        text: Annotated[str, Field(description="All the evidence so far, word for word.")],
    ) -> Json:
        """Say why nodes of Amazon EKS, or of Kubernetes on AWS, will not come up, and what to do.

        Give it an error of Terraform, eksctl, Karpenter, CloudFormation, Pulumi, CDK, kOps or
        Cluster API, a node's log, an alert, a config, a few words, or what `aws` or `kubectl`
        printed, below its command. It keeps nothing between calls, so to narrow a symptom, run a
        possible cause's `confirm` command, and send the first text again with that output.
        """
        if len(text) > MAX_TEXT_CHARS:
            raise NodefailError(
                f"text: over the limit of {MAX_TEXT_CHARS:,} characters; "
                "send the part around the error"
            )
        if not text.strip():
            raise NodefailError("text: it is empty; give an error, a log or a command's output")
        with self._turn:
            report = diagnose(text, self._catalogue()).shortened().to_json()
            if len(text) > LARGE_BYTES:
                gc.collect()  # the copies of a text are few objects, so Python sees no need to
            return report

    def preflight(
        self,
        path: Annotated[str, Field(description="A folder or a file within the server's folder.")],
        var_files: Annotated[
            tuple[str, ...], Field(description="Terraform's files of variables, if any.")
        ] = (),
    ) -> Json:
        """Say which EKS node group of a config will fail, before it is applied.

        It reads Terraform, the JSON or text of a plan, eksctl, Karpenter, Cluster API,
        CloudFormation and user data from disk, and calls nothing. No finding means that no check
        failed; `checks` and `unread` say what could not be judged.
        """
        # Imported here: the readers of configs would add a third to the start.
        from bot.diagnosis.preflight.run import preflight

        if self._root == self._root.parent:
            raise NodefailError(
                "the server was started in the root of the file system, where it reads no file; "
                "start it in your project, or with --root FOLDER"
            )
        with self._turn:
            return preflight(path, self._catalogue(), var_files, within=self._root).to_json()

    def search_rules(
        self,
        query: Annotated[str, Field(description="Words of a message, a cause or a fix.")],
        limit: Annotated[int, Field(ge=1, le=100)] = 10,
    ) -> Json:
        """Search the known failures by their words. For an error at hand, use `diagnose`."""
        rules = self._catalogue().search(query, limit)
        return {"rules": [{"id": r.id, "title": r.title, "kind": r.kind} for r in rules]}

    def get_rule(
        self, rule_id: Annotated[str, Field(description="An id from a finding or a search.")]
    ) -> Json:
        """Give a known failure in full: its cause, fix, risk and commands, for every set-up."""
        rule = rule_named(rule_id, catalogue := self._catalogue())
        said = finding_json(general_answer(rule, catalogue))
        more = markdown_sections(further_sections(rule), "").strip()
        advice = {name: said[name] for name in said if name in schema.Advice.model_fields}
        return advice | ({"more": more} if more else {})


class LiveTools:
    def __init__(self, catalogue: Callable[[], Catalogue], live: "LiveChecks") -> None:
        self._catalogue, self._live = catalogue, live

    def check(
        self,
        target: Annotated[str, Field(description="A cluster's name or ARN, or an instance id.")],
        region: Annotated[str, Field(description="Its region, if known.")] = "",
        nodegroup: Annotated[str, Field(description="Only this node group.")] = "",
        nodepool: Annotated[str, Field(description="Only this Karpenter pool.")] = "",
    ) -> Json:
        """Read a live cluster from AWS, and say what keeps its nodes from coming up.

        It changes nothing, and takes up to 20 seconds.
        """
        wanted = target_named(target, region, nodegroup, nodepool)
        cluster = self._live.resolve(wanted, operator())
        report = self._live.run(cluster, wanted, operator(), self._catalogue())
        return replace(report, input=target).to_json()

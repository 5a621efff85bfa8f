"""The report: what every face shows, and its JSON form."""

from dataclasses import asdict, dataclass, field, replace
from typing import Any, Literal

from checks.model.result import Change, CheckResult
from kb.finding import Dismissal, Evidence, Finding
from kb.wording.template import fill_sentence

SCHEMA = 1
MOST_FINDINGS = 5
MOST_TAUGHT = 3  # besides those, so that a taught rule takes no built-in one's place
Status = Literal["diagnosed", "symptom", "unknown"]

_WHAT_TO_PASTE = {
    "terraform": "Terraform's whole `Error:` block, and the resource or module that it names",
    "eksctl": "eksctl's `[✖]` lines, your ClusterConfig and the stack's first failed event",
    "pulumi": "the `Diagnostics:` section of `pulumi up`, and the output of `pulumi about`",
    "capa": "the output of `clusterctl describe cluster {cluster} --show-conditions all`, "
    "and the errors in `kubectl logs -n capa-system deploy/capa-controller-manager`",
    "karpenter": "the output of `kubectl describe nodeclaim`, and Karpenter's `ERROR` lines",
    "cloudformation": "the stack's first `CREATE_FAILED` or `UPDATE_FAILED` event, with its reason",
    "cdk": "the first `CREATE_FAILED` or `UPDATE_FAILED` line of `cdk deploy`, with its reason",
    "crossplane": "the conditions and events from `kubectl describe` on the managed resource",
    "kops": "`kops validate cluster`'s output, and a node's `journalctl -u kops-configuration`",
}
_WHAT_TO_PASTE_OTHERWISE = (
    "the error as the tool printed it, the output of `aws eks describe-nodegroup --cluster-name "
    "{cluster} --nodegroup-name {nodegroup} --query nodegroup.health`, or `journalctl -u kubelet` "
    "from a node that fails"
)
_WHAT_NO_CHECK_READS = (
    "the error as the tool printed it, or `journalctl -u kubelet` from a node that fails"
)
_DISMISSALS = {
    "resolved": "This alert is resolved",
    "unrelated": "This alert shows no fault of the nodes or their add-ons",
}


@dataclass(frozen=True)
class Named:
    """A rule that a report names without answering it."""

    rule: str
    title: str
    evidence: tuple[Evidence, ...] = ()


@dataclass(frozen=True)
class Report:
    input: str
    findings: tuple[Finding, ...] = ()
    facts: dict[str, str] = field(default_factory=dict)
    secrets: tuple[str, ...] = ()  # the kinds of credential that were masked
    unexplained: tuple[Evidence, ...] = ()  # errors that no finding accounts for
    checks: tuple[CheckResult, ...] = ()
    changes: tuple[Change, ...] = ()
    ruled_out: tuple[str, ...] = ()  # the titles of possible causes that checks took off the list
    cleared: tuple[str, ...] = ()  # the ids of all the rules that data rules out
    unlikely: tuple[str, ...] = ()  # and of those of which only a part was found to be right
    explained: tuple[Finding, ...] = ()  # symptoms that a finding accounts for
    omitted: tuple[Named, ...] = ()
    recovered: tuple[Named, ...] = ()  # failures of a log, each with the line that shows it passed
    dismissed_alert: Dismissal = ""  # why the alerts in it are no incident, if none is
    skimmed_lines: int = 0  # of a log with too many errors, searched for exact messages only
    from_screenshot: bool = False
    has_config: bool = False  # that was judged
    has_complaint: bool = False  # someone says that something is wrong
    asks: str = ""  # the question back, if the words fit many failures
    question: Evidence | None = None  # what was asked, if it has no answer and looks like no error
    sources: tuple[str, ...] | None = None  # those that it has a line or a value from, if known

    def shortened(self) -> "Report":
        """With as many findings as a person reads, and the rest named."""
        built_in = [finding for finding in self.findings if not finding.taught][:MOST_FINDINGS]
        taught = [finding for finding in self.findings if finding.taught][:MOST_TAUGHT]
        kept = {finding.rule for finding in built_in + taught}
        return replace(
            self,
            findings=tuple(finding for finding in self.findings if finding.rule in kept),
            omitted=tuple(
                Named(f.rule, f.title, f.evidence) for f in self.answers if f.rule not in kept
            ),
        )

    @property
    def unknown_line(self) -> str:
        """What the digest lists, and a lesson starts from."""
        line = self.unexplained[0] if self.unexplained else self.question
        return line.text if line else ""

    @property
    def caveats(self) -> list[str]:
        """Where the reading fell short, as sentences without their full stop."""
        skimmed = (
            f"This log has too many errors: {self.skimmed_lines:,} lines in its middle were "
            "searched for exact messages only, and not for reworded ones"
        )
        misread = "Read from a screenshot: check names and ids before you run anything"
        return [skimmed] * bool(self.skimmed_lines) + [misread] * self.from_screenshot

    @property
    def answers(self) -> tuple[Finding, ...]:
        """The findings that are more than a guess."""
        return tuple(finding for finding in self.findings if finding.confidence != "low")

    @property
    def guesses(self) -> tuple[Finding, ...]:
        return tuple(finding for finding in self.findings if finding.confidence == "low")

    @property
    def status(self) -> Status:
        if not self.answers:
            return "unknown"
        return "symptom" if self.answers[0].kind == "symptom" else "diagnosed"

    @property
    def pasted_checks(self) -> tuple[CheckResult, ...]:
        return tuple(result for result in self.checks if result.is_pasted)

    @property
    def warnings(self) -> tuple[CheckResult, ...]:
        return tuple(result for result in self.checks if result.status == "warn")

    @property
    def not_checked(self) -> dict[str, tuple[str, ...]]:
        """The names of the skipped checks, by reason."""
        names: dict[str, dict[str, None]] = {}
        for result in self.checks:
            if result.status == "skipped" and result.applies:
                names.setdefault(result.detail, {})[result.check] = None
        return {reason: tuple(checks) for reason, checks in names.items()}

    @property
    def checks_summary(self) -> str:
        """Counts each check once, by its worst result. Empty when none ran live."""
        live = [result for result in self.checks if not result.is_pasted]
        words = {"fail": "failed", "warn": "warned", "skipped": "skipped", "pass": "passed"}
        counted: set[str] = set()
        counts = []
        for status, word in words.items():
            names = {v.check for v in live if v.status == status and v.applies} - counted
            counted |= names
            counts += [f"{len(names)} {word}"] if names else []
        return ", ".join(counts) if any(v.status != "skipped" for v in live) else ""

    @property
    def shows_no_fault(self) -> bool:
        """Whether it was understood and is well, as against not being understood."""
        is_understood = self.checks_summary or self.pasted_checks or self.recovered
        is_understood = is_understood or self.dismissed_alert
        return bool(is_understood) and not self.answers and not self.unexplained

    @property
    def unknown_headline(self) -> str:
        if self.checks_summary and not self.unexplained:
            return f"No check {'that could run ' if self.not_checked else ''}found a fault"
        if self.shows_no_fault and self.dismissed_alert and not self.pasted_checks:
            return _DISMISSALS[self.dismissed_alert]
        what = "config" if self.has_config else "output" if self.pasted_checks else "log"
        if self.shows_no_fault and self.has_complaint:
            return f"This {what} does not show the cause"
        if self.shows_no_fault and self.pasted_checks:
            return f"This {what} shows no {'sure ' * bool(self.warnings)}fault"
        if self.shows_no_fault:
            return "Nothing in this log still fails at its end"
        if self.asks:
            return "That fits many failures"
        return "I don't know this one" if self.unknown_line else "I see no failure that I know"

    @property
    def next_step(self) -> str:
        """What to paste when there is no answer. Backticks mark code."""
        is_read = self.checks_summary and all(result.check != "aws" for result in self.checks)
        otherwise = _WHAT_NO_CHECK_READS if is_read else _WHAT_TO_PASTE_OTHERWISE
        wanted = _WHAT_TO_PASTE.get(self.facts.get("tool", ""), otherwise)
        wanted = fill_sentence(wanted, self.facts.get)
        return "" if self.answers else self.asks or f"If nodes are failing, paste {wanted}."

    def to_json(self) -> dict[str, Any]:
        report = {
            "schema": SCHEMA,
            "input": self.input,
            "status": self.status,
            "facts": self.facts,
            "findings": [finding_json(finding) for finding in self.findings],
            "checks": [_check_json(result) for result in self.checks],
        }
        extras = {
            "next_step": self.next_step,
            "masked_credentials": list(self.secrets),
            "changes": [_change_json(change) for change in self.changes],
            "ruled_out": list(self.ruled_out),
            "recovered": [each.title for each in self.recovered],
            "dismissed_alert": "" if self.answers else self.dismissed_alert,
            "omitted": len(self.omitted),
            "skimmed_lines": self.skimmed_lines,
            "from_screenshot": self.from_screenshot,
        }
        return report | {name: value for name, value in extras.items() if value}


def _check_json(result: CheckResult) -> dict[str, Any]:
    names = ("check", "status", "resource", "detail", "rule")
    return {name: getattr(result, name) for name in names}


def _change_json(change: Change) -> dict[str, Any]:
    fields = {
        "what": change.what,
        "who": change.who,
        "when": change.when and change.when.isoformat(),
    }
    return {name: value for name, value in fields.items() if value}


def finding_json(finding: Finding) -> dict[str, Any]:
    fields = asdict(finding) | {
        "links": [link.model_dump() for link in finding.links],
        "evidence": [
            _filled({"line": e.line, "text": e.text, "file": e.file}) for e in finding.evidence
        ],
        "possible_causes": [_filled(asdict(cause)) for cause in finding.possible_causes],
        "taught": finding.taught or "",
        "values": "",
    }
    return _filled(fields)


def _filled(fields: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value != ""}

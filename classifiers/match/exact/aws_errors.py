"""Reads an AWS error's code, operation and service, whichever SDK printed it."""

from collections import Counter
from dataclasses import dataclass
from fnmatch import fnmatchcase

from classifiers.text.paste import Paste
from classifiers.text.patterns import at_the_ends, linear, present
from kb.format.rule import AwsPattern

MAX_REPEATS = 50  # of one error

_CODE = r"(?P<code>(?-i:[A-Z][A-Za-z0-9]+(?:\.[A-Z][A-Za-z0-9]+)*))"
_SUFFIXES = (
    "Exception|Exceeded|NotFound|Exists|Duplicate|Denied|Violation|InUse|Malformed|Failure|Conflict"
)
_FORMATS = (
    # boto3 and the CLI
    rf"error\s+occurred\s+\({_CODE}\)(?:\s+when\s+calling\s+the\s+(?P<operation>\w+))?",
    # Go v2
    r"operation\s+error\s+(?P<service>[\w ]{2,40}):\s+(?P<operation>\w+),(?s:.{0,120}?)"
    rf"Request\s*ID:\s*[^,]{{0,80}},\s+(?:HostID:[^,]*,\s+)?(?:api\s+error\s+)?{_CODE}:",
    rf"api\s+error\s+{_CODE}",
    # Java, and so CloudFormation
    rf"Service:\s+(?:Amazon|AWS)?(?P<service>\w+);\s+Status\s+Code:\s+\d+;\s+Error\s+Code:\s+{_CODE}",
    rf"(?:Handler)?Error\s*Code\"?\s*[:=]\s*\"?{_CODE}",
    # Go v1, JavaScript and the EKS health API print the bare code
    rf"\b(?P<code>(?-i:(?:[A-Z][A-Za-z0-9]*\.?)*(?:{_SUFFIXES})|(?:Client\.)?Invalid[A-Z][\w.]+"
    r"|Unauthorized[A-Z]\w+|Unsupported\w*|NoSuch\w+|Malformed\w+|Missing[A-Z]\w+|ValidationError"
    r"|Throttling|OptInRequired|Blocked|Insufficient[A-Z]\w+|ExpiredToken))(?::|\",|,\s*Message)",
)


@dataclass(frozen=True)
class AwsError:
    start: int
    end: int
    code: str
    operation: str
    service: str

    def fits(self, pattern: AwsPattern) -> bool:
        return (
            _fits(self.code, pattern.code)
            and _fits(self.operation, pattern.operation)
            and _fits(self.service, pattern.service)
        )


def read_aws_errors(paste: Paste) -> list[AwsError]:
    errors: dict[int, AwsError] = {}
    found = present(_FORMATS, paste.data)
    for pattern in (linear(each) for each in _FORMATS if each in found):
        groups = {_name(name): number for name, number in pattern.groupindex.items()}
        seen: Counter[tuple[bytes, ...]] = Counter()
        for match in at_the_ends(pattern, paste.data):
            seen[wording := match.groups()] += 1
            if seen[wording] > MAX_REPEATS:
                continue
            parts = {name: (match[n] or b"").decode("latin-1") for name, n in groups.items()}
            start, end = map(paste.position, match.span(groups["code"]))
            code = parts["code"].removeprefix("Client.")
            error = AwsError(start, end, code, parts.get("operation", ""), parts.get("service", ""))
            errors.setdefault(end, error)
    return sorted(errors.values(), key=lambda error: error.start)


def _name(group: str | bytes) -> str:
    return group.decode() if isinstance(group, bytes) else group


def _fits(value: str, globs: tuple[str, ...]) -> bool:
    plain = value.lower().replace(" ", "")
    return any(fnmatchcase(plain, glob.lower().replace(" ", "")) for glob in globs)

"""Which release of terraform-aws-eks a call gets."""

from dataclasses import dataclass
from typing import Any

from checks.model.gap import unknown
from checks.sources.config.terraform.modules.making import Call
from checks.sources.config.terraform.modules.versions import allowed
from kb.tables.eks_module import Version, names, releases

_UNPINNED = unknown("a default of terraform-aws-eks depends on its version, which is not pinned")


@dataclass(frozen=True)
class Release:
    number: Version  # the newest that is allowed and takes the inputs
    oldest: Version  # of those, if they are of several majors
    newest: Version  # that is allowed, which is what a new `terraform init` installs
    is_open: bool  # to one that is newer than the table

    @property
    def is_pinned(self) -> bool:
        """To one major, by its constraint or by the names of its inputs."""
        return self.oldest[0] == self.number[0]

    def since(self, major: int, then: Any, before: Any) -> Any:
        """A default that changed."""
        if self.oldest < (major,) <= self.number:
            return _UNPINNED
        return then if self.number >= (major,) else before


def release_of(call: Call, part: str) -> Release | None:
    first, last = releases()[0], releases()[-1]
    future = (last[0], 9999, 0)
    every = allowed(call.source, call.constraint, (*releases(), future))
    candidates = [min(each, last) for each in every if first <= each <= future]
    candidates = [each for each in candidates if names(part, each)] or candidates
    if not candidates:
        return None
    lacking = {each: len(call.inputs.keys() - names(part, each)) for each in candidates}
    fewest = min(lacking.values())
    fitting = [each for each in candidates if lacking[each] == fewest]
    return Release(fitting[-1], fitting[0], candidates[-1], every[-1] > last)

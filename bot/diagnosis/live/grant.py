"""What an asker may see. A face works that out, and the use case holds to it."""

import os
from dataclasses import dataclass


@dataclass(frozen=True)
class Grant:
    who: str
    accounts: frozenset[str] | None  # the aliases whose live data they may see; None for all
    refusal: str = ""  # why there are none
    channel: str | None = None  # for the audit log

    def covers(self, alias: str) -> bool:
        return self.accounts is None or alias in self.accounts


def operator() -> Grant:
    """Whoever runs a command has the credentials anyway."""
    return Grant(os.environ.get("USER") or os.environ.get("USERNAME") or "cli", None)

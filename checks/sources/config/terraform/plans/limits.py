"""How large a plan may be. Memory grows with its values and lines, not with its bytes."""

from typing import NamedTuple


class TooLarge(Exception):
    pass


class Limit(NamedTuple):
    most: int
    what: str

    def check(self, count: int) -> None:
        if count > self.most:
            raise TooLarge(
                f"the plan is over the limit of {self.most:,} {self.what}; "
                "give its source, or plan a part with -target"
            )


JSON_VALUES = Limit(1_500_000, "values")
JSON_LINES = Limit(3_000_000, "lines")
TEXT_LINES = Limit(1_000_000, "lines")
RESOURCES = Limit(50_000, "resources")
SECRETS = Limit(10_000, "secret values")
READ_RESOURCES = Limit(5_000, "resources that bear on nodes")
READ_VALUES = Limit(300_000, "values in the resources that bear on nodes")

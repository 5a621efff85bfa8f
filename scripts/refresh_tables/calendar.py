"""The EKS support calendar: from EKS itself, and without credentials from endoflife.date."""

import sys
from datetime import UTC, date

from botocore.exceptions import BotoCoreError, ClientError

from kb.tables.eks_calendar import today
from scripts.refresh_tables.sources import Clone, Sources, Unreadable, ask_aws
from scripts.refresh_tables.writing import as_yaml

Rows = dict[str, dict[str, date]]


def eks_calendar(sources: Sources) -> str:
    try:
        source, as_of = "EKS's DescribeClusterVersions", today()
        rows = _of_eks(sources.regions[0])
    except (BotoCoreError, ClientError) as error:
        print(f"EKS gave no calendar, so endoflife.date is read: {error}", file=sys.stderr)
        clone = sources.clone("endoflife")
        source, as_of, rows = "endoflife.date (MIT)", clone.last_changed(), _of_endoflife(clone)
    old = sources.table("eks_calendar.yaml")
    if not rows or as_of < old["as_of"]:
        raise Unreadable(f"{source} has nothing as new as the table")
    return as_yaml(source, {"as_of": as_of, "versions": old["versions"] | rows})


def _of_eks(region: str) -> Rows:
    keys = ("releaseDate", "endOfStandardSupportDate", "endOfExtendedSupportDate")
    found = ask_aws("eks", region, "describe_cluster_versions", "clusterVersions", includeAll=True)
    return {
        each["clusterVersion"]: _row(*(each[k].astimezone(UTC).date() for k in keys if k in each))
        for each in found
        if keys[0] in each and keys[1] in each
    }


def _of_endoflife(clone: Clone) -> Rows:
    keys = ("releaseDate", "eol", "eoes")
    return {
        each["releaseCycle"]: _row(*(date.fromisoformat(each[k]) for k in keys if k in each))
        for each in clone.front_matter("products/amazon-eks.md")["releases"]
        if all(each[key][0].isdigit() for key in keys if key in each)  # `false` until it is set
    }


def _row(released: date, standard: date, extended: date | None = None) -> dict[str, date]:
    """The oldest versions had no extended support."""
    return {"released": released, "standard_ends": standard, "extended_ends": extended or standard}

"""The accounts file: which role to assume, in which regions, for which channels."""

import re
from pathlib import Path
from typing import Annotated

from pydantic import AliasChoices, BaseModel, ConfigDict, Field, StringConstraints, ValidationError

from checks.model.aws.arns import ROLE_ARN
from checks.model.target import Cluster
from kb.errors import NodefailError
from kb.regions import REGION
from kb.yaml_file import read_yaml

_Region = Annotated[str, StringConstraints(pattern=f"^{REGION}$")]
_Channel = Annotated[str, StringConstraints(pattern=r"^([CGD][A-Z0-9_]+|\*)$")]
_Role = Annotated[str, StringConstraints(pattern=f"^{ROLE_ARN}$")]
_SHAPES = {
    "role": "must be a role's ARN",
    "role_arn": "must be a role's ARN",
    "regions": "takes regions such as eu-west-1",
    "channels": 'takes channel ids such as C0123ABCD, or "*"',
}


class Account(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    alias: str = ""
    role: _Role | None = Field(default=None, validation_alias=AliasChoices("role", "role_arn"))
    external_id: str | None = None
    profile: str | None = None
    regions: tuple[_Region, ...] = ()
    channels: tuple[_Channel, ...] = ()
    kubernetes: bool | None = None  # whether its clusters' own APIs are read, with an EKS token
    contexts: dict[str, str] = {}  # of a kubeconfig, by their cluster's NAME or REGION/NAME
    kubeconfig: str = ""

    def reading_inside(self, by_default: bool) -> "Account":
        return (
            self
            if self.kubernetes is not None
            else self.model_copy(update={"kubernetes": by_default})
        )

    def context_of(self, cluster: Cluster) -> str:
        in_region = self.contexts.get(f"{cluster.region}/{cluster.name}")
        return in_region or self.contexts.get(cluster.name, "")

    def is_visible_in(self, channel: str, has_guests: bool = False) -> bool:
        return channel in self.channels or ("*" in self.channels and not has_guests)


def check_region(region: str) -> None:
    if region and not re.fullmatch(REGION, region):
        raise NodefailError(f"{region} is not a region, such as eu-west-1")


def own_account(profile: str | None = None) -> Account:
    """boto3's own credentials and region."""
    return Account(profile=profile, channels=("*",))


def load_accounts(file: Path) -> tuple[Account, ...]:
    document, *others = read_yaml(file) or [None]
    if others:
        raise NodefailError(f"{file}: holds several YAML documents; list all accounts in one")
    entries = document.get("accounts", document) if isinstance(document, dict) else None
    if not entries or not isinstance(entries, dict):
        raise NodefailError(f"{file}: needs `accounts:` with one entry for each alias")
    return tuple(_account(file, str(alias), entry) for alias, entry in entries.items())


def _account(file: Path, alias: str, entry: object) -> Account:
    if not isinstance(entry, dict):
        raise NodefailError(f"{file}: {alias}: needs role, regions and channels")
    try:
        return Account.model_validate(entry | {"alias": alias})
    except ValidationError as error:
        problem = error.errors()[0]
        name = str(problem["loc"][0])
        why = _SHAPES[name] if problem["type"] == "string_pattern_mismatch" else problem["msg"]
        why = "must be a list" if problem["type"] == "tuple_type" else why
        raise NodefailError(f"{file}: {alias}.{name}: {why}") from None

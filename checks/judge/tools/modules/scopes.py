"""The groups that the models of the modules have noted."""

from collections.abc import Iterator
from dataclasses import dataclass

from checks.model.aws.pools import Pool
from checks.model.config import Declared
from checks.model.gap import Gap
from checks.model.settings import Settings
from checks.model.snapshot import Snapshot
from kb.tables.eks_module import Version
from kb.versions import dotted, version

# The inputs whose text goes into the user data.
USER_DATA = ("pre_bootstrap_user_data", "bootstrap_extra_args", "cloudinit_pre_nodeadm")


@dataclass(frozen=True)
class Group:
    pool: Pool
    part: str  # the input that holds it, or the submodule that is called for it
    release: Version
    is_pinned: bool  # to one major
    platform: str  # the format of the module's user data; empty if that is not known
    own: Settings  # without the defaults that it shares with other groups
    written: Settings  # with them
    inputs: Settings  # what the module reads of those, and hands down

    @property
    def name(self) -> str:
        return self.pool.name

    @property
    def is_managed(self) -> bool:
        return self.part.startswith(("eks", "node_groups"))

    @property
    def is_alone(self) -> bool:
        return self.part.endswith("-group")

    @property
    def module(self) -> str:
        return f"terraform-aws-eks {dotted(self.release[:2])}"

    @property
    def joins(self) -> bool | Gap:
        """Whether the module writes what makes a node join."""
        return self.inputs.flag("enable_bootstrap_user_data") if self.is_managed else True

    @property
    def has_modules_user_data(self) -> bool:
        """As against a template of the caller's, which may hold anything."""
        return self.inputs.has("user_data_template_path") is False

    @property
    def has_own_template(self) -> bool:
        flags = ("create_launch_template", "use_custom_launch_template")
        return all(self.inputs.flag(each, True) is True for each in flags)


def is_given(settings: Settings, key: str) -> bool:
    return settings.has(key) is True


def _group(pool: Pool, note: Declared) -> Group:
    facts = note.settings
    return Group(
        pool,
        facts["part"],
        version(facts["release"]),
        facts["is_pinned"],
        facts.word("platform"),
        note.origins[0],
        facts["written"],
        facts["inputs"],
    )


def each_group(s: Snapshot) -> Iterator[tuple[str, Group, Pool]]:
    notes = s.known_config.of("terraform-aws-eks/group")
    by_pool = {each.settings["pool"]: each for each in notes}
    for pool in s.pools:
        if note := by_pool.get(pool.address):
            yield pool.name, _group(pool, note), pool


def each_recent_group(s: Snapshot) -> Iterator[tuple[str, Group, Pool]]:
    """Those of version 18 or later, which are made by a submodule each."""
    return (each for each in each_group(s) if each[1].release >= (18,))

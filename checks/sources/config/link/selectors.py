"""The subnets and security groups that a node class's selector terms pick among those declared."""

from collections.abc import Iterator, Mapping
from fnmatch import fnmatchcase
from functools import cached_property

from checks.model.aws.tags import DISCOVERY, NAME_TAGS, OWNER_PREFIXES
from checks.model.config import Declared
from checks.model.gap import UNLISTED, Gap, Many, Partial, known, seen, unknown
from checks.model.settings import Settings, many
from checks.model.snapshot import Snapshot
from checks.model.symbols import UNKNOWN, is_literal
from checks.model.tools.karpenter import UNMATCHED
from checks.sources.config.attributes import cluster_group_of, id_of, name_of
from checks.sources.config.link.index import Index, spread, texts_of

_NAME = " name"  # a group's own, among its tags
_MARKS = (DISCOVERY, *NAME_TAGS, *OWNER_PREFIXES)
_ANY = {UNKNOWN: UNKNOWN}  # stands for any other tags
Tags = Mapping[str, str]


class Selectable:
    def __init__(self, snapshot: Snapshot, index: Index) -> None:
        self._index = index
        self._cluster = index.find("aws_eks_cluster", snapshot.known_eks.id)
        vpc = index.find("aws_vpc", snapshot.known_eks.vpc)
        # Other tools tag what they make by themselves, and an existing VPC holds more than this.
        is_closed = vpc and index.config.tool == "terraform" and not index.unread_part(vpc)
        self._is_closed = bool(is_closed)
        groups = snapshot.known_eks.security_groups
        is_made = self._cluster and index.config.tool == "terraform" and isinstance(groups, tuple)
        self._makes_groups = bool(is_made) and not any(map(is_literal, seen(groups)))

    def subnets(self, terms: Many[Settings]) -> Many[str]:
        return self._selected(terms, self._subnets)

    def groups(self, terms: Many[Settings]) -> Many[str]:
        return self._selected(terms, self._groups)

    def _selected(self, terms: Many[Settings], among: Mapping[str, Tags]) -> Many[str]:
        if terms == ():
            return UNLISTED
        found = [e for term in spread(terms) for e in self._picked(term, among)]
        return many(dict.fromkeys(found)) if found else Partial((), UNMATCHED)

    def _picked(self, term: Settings | Gap, among: Mapping[str, Tags]) -> Iterator[str | Gap]:
        if isinstance(term, Gap) or term.has("id") is not False:
            yield term if isinstance(term, Gap) else term.id("id")
            return
        wanted = _tags(term)
        if term.has("name") is not False:
            wanted[_NAME] = known(term.template("name"), UNKNOWN)
        for name, tags in among.items():
            fits = {_fits(key, pattern, tags) for key, pattern in wanted.items()}
            if False not in fits:
                yield name if fits == {True} else unknown("the tags that select it are not known")
        # No group that was there before has the marks of a cluster whose groups are made here.
        is_marked = among is self._groups and any(key.startswith(_MARKS) for key in wanted)
        if not (self._is_closed or (is_marked and self._makes_groups)):
            yield unknown("the account may have more that are selected")

    @cached_property
    def _subnets(self) -> dict[str, Tags]:
        return {id_of(each): self._tags_of(each) for each in self._index.of("aws_subnet")}

    @cached_property
    def _groups(self) -> dict[str, Tags]:
        found: dict[str, Tags] = {
            id_of(each): {_NAME: each.settings.word("name") or UNKNOWN} | self._tags_of(each)
            for each in self._index.of("aws_security_group", "aws_default_security_group")
        }
        if self._cluster:
            name, group = name_of(self._cluster), cluster_group_of(self._cluster)
            own = dict.fromkeys((_NAME, "Name"), f"eks-cluster-sg-{name}-{UNKNOWN}")
            own |= {"aws:eks:cluster-name": name, f"kubernetes.io/cluster/{name}": "owned"}
            # terraform-aws-eks copies the cluster's tags to it.
            copied = dict.fromkeys(_tags(self._cluster.settings), UNKNOWN)
            unread = _ANY if self._index.unread_part(self._cluster) else {}
            found[group] = copied | unread | own | self._added(group)
        return found

    def _tags_of(self, resource: Declared) -> dict[str, str]:
        defaults = _tags(self._index.config.default_tags)
        unread = _ANY if self._index.unread_part(resource) else {}
        return defaults | unread | _tags(resource.settings) | self._added(id_of(resource))

    def _added(self, name: str) -> dict[str, str]:
        tags = self._index.pointing_at(name, "aws_ec2_tag", "resource_id")
        found = {
            known(tag.template("key"), UNKNOWN): known(tag.template("value"), UNKNOWN)
            for tag in (each.settings for each in seen(tags))
        }
        return found | (_ANY if isinstance(tags, Partial) else {})


def _tags(settings: Settings) -> dict[str, str]:
    tags = settings.block("tags")
    return texts_of(tags) | ({} if tags.rest is None else _ANY)


def _fits(key: str, pattern: str, tags: Tags) -> bool | None:
    """None if that depends on what is not known."""
    if not is_literal(key):
        return None
    if key not in tags:
        is_possible = any(key.startswith(e.partition("⟦")[0]) for e in tags if not is_literal(e))
        return None if is_possible else False
    value = tags[key]
    if pattern == "*" or (value == pattern and UNKNOWN not in value):
        return True
    if not is_literal(value + pattern):
        return None
    return fnmatchcase(value[:256], pattern[:256].replace("[", "[[]"))

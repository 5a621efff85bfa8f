"""Puts each value that a query printed back where it was in the reply."""

from collections import Counter
from typing import Any

from checks.model.gap import Json
from checks.sources.aws.cli.looks import only_confirmed
from checks.sources.aws.cli.omissions import ALWAYS
from checks.sources.aws.cli.query.views import Each, Fields, OneOf, Part, Path, Pick, View
from checks.sources.aws.cli.shapes import Shape
from checks.sources.aws.cli.values import UNSET
from checks.sources.output.output import CutList

# Filters by which at most one resource comes back.
_UNIQUE_FILTERS = ("association.subnet-id", "group-id", "route-table-id", "network-acl-id")
_TELLING_WHEN_UNSET = (
    "IamInstanceProfile",
    "ImageId",
    "PublicIpAddress",
    "UserData",
    "serviceAccountRoleArn",
)


def rebuild(data: Any, view: View, reply: Shape, request: Json, lacks_keys: bool) -> Json:
    """`data` is typed by the view's shape."""
    alone = _asked_alone(reply, request)
    builder = _Builder(set(alone), lacks_keys)
    builder.add(data, view)
    rebuilt = node = builder.finished()
    for key, names in alone.items():
        if len(node.get(key, ())) != 1:
            break
        node[key][0] = node = names | node[key][0]
    return rebuilt


def _asked_alone(reply: Shape, request: Json) -> dict[str, Json]:
    """The lists that hold one item because the request names one, and what it says of that item."""
    one = {
        key.removesuffix("s"): values[0]
        for key, values in request.items()
        if isinstance(values, list) and len(values) == 1 and not isinstance(values, CutList)
    }
    is_unique = "Version" in one or any(
        each.get("Name") in _UNIQUE_FILTERS and len(each.get("Values", "..")) == 1
        for each in request.get("Filters", ())
        if "SecurityGroupRules" not in reply.members
    )
    if "InstanceId" in one and "Reservations" in reply.members:
        return {"Reservations": {}, "Instances": {"InstanceId": one["InstanceId"]}}
    for key, member in reply.members.items():
        names = {name: value for name, value in one.items() if name in member.item.members}
        if member.kind == "list" and (names or is_unique):
            return {key: names}
    return {}


class _Builder:
    def __init__(self, single_lists: set[str], lacks_keys: bool) -> None:
        self._lacks_keys = lacks_keys
        self._single_lists = single_lists
        self._holder: Json = {"": {}}
        self._turns: Counter[Pick] = Counter()
        self._slots: dict[tuple[int, Pick, int], int] = {}
        self._owners: dict[int, Pick] = {}
        self._cut: dict[int, tuple[Any, Any]] = {}

    def finished(self) -> Json:
        for parent, key in self._cut.values():
            parent[key] = CutList(parent[key])
        return dict(self._holder[""])

    def add(self, data: Any, view: View) -> None:
        match view:
            case Part():
                self._put(view.path, data)
            case Fields():
                for key, value in data.items():
                    self.add(value, view.members[key])
                for key, member in view.members.items():
                    if key not in data and isinstance(member, Part) and not self._lacks_keys:
                        self._put_unset(member.path)
            case OneOf():
                chosen = only_confirmed(data, [option.shape for option in view.options])
                if chosen is not None:
                    self._put(view.options[chosen].path, data)
            case Each():
                self._add_each(data, view)

    def _add_each(self, items: list[Any], view: Each) -> None:
        # A flattened list does not say which items had one parent, so each gets its own.
        paths = [path for path in view.picks[:-1] if path[-2] not in self._single_lists]
        paths.append(view.picks[-1])
        picks = [step for path in paths if isinstance(step := path[-1], Pick)]
        is_cut = isinstance(items, CutList) or len(picks) > 1 or picks[0].is_partial
        if not items:
            # No routes at all means no table.
            is_never_empty = not is_cut and any(paths[0][-2] in keys for keys in ALWAYS.values())
            path = view.picks[0] if is_never_empty else paths[0]
            self._put(path[:-1], CutList() if is_cut else [])
        for item in items:
            self._turns.update(picks)
            self.add(item, view.item)
            for path in paths if is_cut else ():
                self._mark_cut(*self._find(path[:-1]))

    def _put_unset(self, path: Path) -> None:
        # A template may name its profile without an ARN, and an instance may not.
        if path[:1] == ("Reservations",) and path[-2:] == ("IamInstanceProfile", "Arn"):
            path = path[:-1]
        if path and path[-1] in _TELLING_WHEN_UNSET:
            self._put(path, UNSET)

    def _put(self, path: Path, value: Any) -> None:
        if value is None:
            return
        parent, key = self._find(path)
        old = parent[key] if isinstance(parent, list) else parent.get(key)
        if isinstance(old, dict) and isinstance(value, dict):
            old.update({name: each for name, each in value.items() if name not in old})
        elif old is None:
            parent[key] = value

    def _find(self, path: Path) -> tuple[Any, Any]:
        """The container of what the path leads to, and its key there. Makes what is on the way."""
        parent: Any = self._holder
        key: Any = ""
        for step in path:
            node = parent[key] if isinstance(parent, list) else parent.get(key)
            kind = dict if isinstance(step, str) else list
            if not isinstance(node, kind):
                node = parent[key] = kind()
            parent, key = node, step if isinstance(step, str) else self._slot(parent, key, step)
        return parent, key

    def _slot(self, parent: Any, key: Any, pick: Pick) -> int:
        items = parent[key]
        slot = (id(items), pick, self._turns[pick])
        if slot not in self._slots:
            self._slots[slot] = len(items)
            items.append(None)
            # Two projections of one list give each item twice, with half of its keys.
            is_shared = self._owners.setdefault(id(items), pick) is not pick
            if is_shared or (pick.is_partial and key not in self._single_lists):
                self._mark_cut(parent, key)
            for path, value in pick.told:
                self._put(path, value.copy() if isinstance(value, dict | list) else value)
        return self._slots[slot]

    def _mark_cut(self, parent: Any, key: Any) -> None:
        if isinstance(parent, dict):
            self._cut[id(parent.setdefault(key, []))] = parent, key

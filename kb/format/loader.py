"""Reads rule files, and lays a team's rules over the built-in ones."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from pydantic import ValidationError

from kb.data import HERE
from kb.errors import NodefailError
from kb.format.aliases import aliases_of, with_current_ids
from kb.format.rule import Rule
from kb.yaml_file import read_yaml

BUILT_IN = HERE / "rules"


def rule_files(path: Path) -> list[Path]:
    """The rule files in a folder, or the one that `path` names."""
    if path.is_file():
        return [path]
    if not path.is_dir():
        raise NodefailError(f"{path}: no such rules folder")
    # Hidden entries are editors' leftovers, or a mounted ConfigMap's second copy of each file.
    return sorted(
        file
        for file in path.rglob("*")
        if file.suffix.lower() in (".yaml", ".yml")
        and not any(part.startswith(".") for part in file.relative_to(path).parts)
    )


def load_rules(folders: Iterable[Path], extra: Iterable[Rule] = ()) -> list[Rule]:
    """The active rules. A later folder overrides or disables the rules of an earlier one."""
    rules: dict[str, Rule] = {}
    for folder in folders:
        earlier = {name: rule for rule in rules.values() for name in (*rule.aliases, rule.id)}
        entries = _entries(folder)
        for rule_id in earlier.keys() & {name for name, (_, rule) in entries.items() if not rule}:
            rules.pop(earlier[rule_id].id, None)
        for rule_id, (file, rule) in entries.items():
            if rule and not rule.match and folder != BUILT_IN and rule_id not in earlier:
                raise NodefailError(f"{file}: rule {rule_id}: match: needs at least one clause")
            if rule:
                rule = _laid_over(earlier[rule_id], rule) if rule_id in earlier else rule
                rules[rule.id] = rule
    rules.update({rule.id: rule for rule in extra})
    active = [rule for rule in rules.values() if rule.status == "active"]
    aliases = aliases_of(active)
    return [with_current_ids(rule, aliases) for rule in active]


def _entries(folder: Path) -> dict[str, tuple[Path, Rule | None]]:
    entries: dict[str, tuple[Path, Rule | None]] = {}
    for file in rule_files(folder):
        for rule_id, rule in read_rule_file(file):
            if rule and rule.status == "draft":
                continue
            if rule_id in entries:
                raise NodefailError(f"{file}: id: {rule_id} is also in {entries[rule_id][0]}")
            entries[rule_id] = file, rule
    return entries


def _laid_over(built_in: Rule, own: Rule) -> Rule:
    """Under an old id it was written for only some of a merged rule's messages, and wins those."""
    if own.id != built_in.id and own.match:
        return own.model_copy(update={"outranks": (*own.outranks, built_in.id)})
    return own.model_copy(update={"id": built_in.id, "aliases": (*built_in.aliases, *own.aliases)})


def read_rule_file(file: Path) -> Iterator[tuple[str, Rule | None]]:
    """Each rule by id; None for an entry that only disables one."""
    entries = [e for each in read_yaml(file) for e in (each if isinstance(each, list) else [each])]
    is_built_in = file.resolve().is_relative_to(BUILT_IN.resolve())
    for number, entry in enumerate(entries, 1):
        if not isinstance(entry, dict):
            raise NodefailError(f"{file}: entry {number} is not a rule; it needs id, title, match")
        if entry.get("status") == "disabled" and isinstance(entry.get("id"), str):
            yield entry["id"], None
            continue
        try:
            rule = Rule.model_validate(
                entry | {"from_team_file": not (is_built_in or entry.get("taught"))}
            )
        except ValidationError as error:
            name = entry.get("id", number)
            raise NodefailError(f"{file}: rule {name}: {describe_invalid(error)}") from error
        yield rule.id, rule


def describe_invalid(error: ValidationError) -> str:
    """The fields at fault and why, on one line."""
    problems = [
        (".".join(map(str, problem["loc"])), problem["msg"].removeprefix("Value error, "))
        for problem in error.errors()
        if problem["type"] != "too_short" or error.error_count() == 1
    ]
    return "; ".join(f"{field}: {why}" if field else why for field, why in problems[:3])

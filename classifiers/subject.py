"""What a match is about: its node group, and the names that its own error gives."""

from collections.abc import Collection

from classifiers.facts.groups import Group
from classifiers.facts.reader import Facts
from classifiers.facts.text_facts import TextFacts, usable
from classifiers.facts.versions import SHOWN_BY
from classifiers.match.match import Match
from classifiers.text.paste import EVIDENCE_CHARS, Paste
from kb.data import subject_names


def group_of(match: Match, facts: Facts) -> Group | None:
    """The group that it holds for, or in whose text it lies."""
    if match.group:
        return match.group
    if match.matched_by != "facts":
        places = [match.start, match.end - 1][: 1 if match.clause else 2]
    elif match.clause and not facts.groups.are_several:
        known = (facts.position(SHOWN_BY.get(name, name)) for name in match.clause.when)
        places = [place for place in known if place is not None][:1]
    else:
        return None
    owners = [facts.groups.at(place) for place in places]
    is_sure = owners and all(len(each) == 1 and each == owners[0] for each in owners)
    return owners[0][0] if is_sure else None


def subject_of(
    match: Match, group: Group | None, paste: Paste, asked: Collection[str]
) -> tuple[str, ...]:
    """An id counts if the rule's answer asks for one of its kind, and the error gives only one."""
    names = [group.label] if group else []
    if match.matched_by == "signature":
        left, right = paste.line_bounds(match.start, match.end, EVIDENCE_CHARS)
        error = TextFacts(Paste(paste.text[left:right]))
        for name in subject_names():
            if name in match.values:
                names.append(match.values[name])
            elif name in asked and len(given := error.values(name)) == 1:
                names += given
    return tuple(dict.fromkeys(filter(usable, names)))

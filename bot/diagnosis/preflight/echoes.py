"""A value that its tool refuses never reaches AWS, so AWS's refusal of it is no second mistake."""

from collections.abc import Sequence

from checks.judge import requests, tools
from checks.model.result import Judgement
from checks.model.settings import Place
from checks.sources.config.places import Places
from kb.format.signature import squeeze

_OF_TOOLS = {check.name for check in tools.CHECKS}
_OF_AWS = {check.name for check in requests.CHECKS}


def without_echoes(judgements: Sequence[Judgement], places: Places) -> list[Judgement]:
    refused: dict[Place | None, list[str]] = {}
    for each in judgements:
        # Only a table of constraints marks a line. A plan's marks are of sound values that change.
        if _fails(each, _OF_TOOLS) and each.mark.startswith("@"):
            refused.setdefault(_line(each, places), []).append(_setting(each))

    def is_echo(judgement: Judgement) -> bool:
        if not (refused and _fails(judgement, _OF_AWS) and (own := _setting(judgement))):
            return False
        # eksctl has `volumeThroughput` for `throughput`.
        return any(key.endswith(own) for key in refused.get(_line(judgement, places), ()))

    return [each for each in judgements if not is_echo(each)]


def _fails(judgement: Judgement, checks: set[str]) -> bool:
    return judgement.result.status == "fail" and judgement.result.check in checks


def _line(judgement: Judgement, places: Places) -> Place | None:
    return next(iter(places.of(judgement)), None)


def _setting(judgement: Judgement) -> str:
    return squeeze(judgement.mark.rpartition("|")[2])

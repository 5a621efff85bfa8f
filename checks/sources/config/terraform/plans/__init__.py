"""Plans: the JSON of `terraform show -json`, and the text that `terraform plan` prints."""

import json
import re

from checks.model.config import Config, Unread
from checks.model.settings import Place
from checks.sources.config.files import Unreadable
from checks.sources.config.openers import JSON_PLAN, PRINTED_PLAN
from checks.sources.config.terraform.hcl.values import values_in
from checks.sources.config.terraform.plans.json_plan import read_json_plan
from checks.sources.config.terraform.plans.limits import JSON_LINES, JSON_VALUES, TooLarge
from checks.sources.config.terraform.plans.text_plan import read_text_plan

_SHOW = "give what `terraform show -json PLAN` prints for a plan saved with `-out PLAN`"
_STREAM = re.compile(r'"@module": ?"(?:terraform|tofu)\.ui"')
_STATE = re.compile(r'\s*\{[^{]{0,300}"terraform_version"[^{]{0,300}"(?:values|lineage)"')
_OPENING = re.compile(r'^[ \t]*(?=\{\s*"\w+"\s*:)', re.M)


def read_plan(text: str, file: str) -> Config | None:
    """None for a text that is no plan."""
    if text.startswith("PK\x03\x04") and "tfplan" in text:
        return _unread(file, f"it is a saved plan, which only Terraform can read; {_SHOW}")
    if _STREAM.search(text, 0, 2000):
        return _unread(file, f"it is the log of `-json`, which holds no values; {_SHOW}")
    if _STATE.match(text):
        return _unread(file, f"it is a state, not a plan; {_SHOW}")
    try:
        if JSON_PLAN.search(text) and (opening := _OPENING.search(text)):
            return _read_json(text, opening.end(), file)
        return read_text_plan(text, file) if PRINTED_PLAN.search(text) else None
    except TooLarge as error:
        return _unread(file, str(error), is_error=True)


def _read_json(text: str, start: int, file: str) -> Config | None:
    """A wrapper, such as that of GitHub's setup action, prints lines before and after it."""
    try:
        JSON_VALUES.check(values_in(text))
        JSON_LINES.check(text.count("\n"))
        plan, _ = json.JSONDecoder(strict=False).raw_decode(text, start)
        is_plan = "planned_values" in plan or "resource_changes" in plan
        return read_json_plan(plan, text, file) if is_plan else None
    except json.JSONDecodeError as error:
        if '"format_version"' not in text[start : start + 100]:
            return None  # a script or a policy that only speaks of plans
        raise Unreadable("the plan is cut short, or is not valid JSON", error.lineno) from None
    except (RecursionError, ValueError):
        raise Unreadable("the plan is nested too deeply, or has an outsize number") from None


def _unread(file: str, why: str, is_error: bool = False) -> Config:
    return Config("terraform", is_whole=False, unread=(Unread(Place(file), why, is_error),))

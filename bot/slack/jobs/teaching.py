"""Teach: the form, who may use it, and the team's rules in Slack."""

import json
import logging
from uuid import uuid4

from bot.history.inbox import Job
from bot.history.team_rules import Origin
from bot.slack.api import Json, SlackRefusedError, SlackUnavailableError
from bot.slack.outbound.markup import (
    Post,
    actions,
    button,
    code,
    context,
    fit,
    label,
    notice,
    plain,
    quote,
    section,
)
from bot.slack.outbound.render import FORGET
from bot.slack.requests import Notice, Place, Taught
from bot.slack.services import Services
from bot.teaching.lessons import LONGEST_ANSWER, LONGEST_LINE, Lesson, LessonError, make_rule
from kb.errors import NodefailError
from kb.format.rule import Rule
from kb.mask import MASK

FORM = "teach"
MAX_TEAM_RULES = 1000
NOT_A_TEACHER = "Sorry, you are not allowed to change my rules. `NODEFAIL_TEACHERS` says who is."

log = logging.getLogger(__name__)


def refusal(services: Services, user_id: str, to_change: bool = True) -> str:
    """Why this person may not change the team's rules, or not list them; empty when they may."""
    if teachers := services.settings.teachers:
        if user_id in teachers:
            return ""
        if to_change:
            return NOT_A_TEACHER
    try:
        why = services.people.why_not_a_member(user_id)
    except SlackUnavailableError as error:
        return f"Slack did not say who you are ({plain(error.code)}). Please try again."
    return why and f"Sorry, you are not allowed to see or change the team's rules: {why}."


def open_form(services: Services, trigger_id: str, place: Place, line: str = "") -> str:
    """Not through the inbox, since a trigger lasts 3 seconds. Returns why not, if it failed."""
    if why := refusal(services, place.user):
        return why
    try:
        services.slack.call("views.open", trigger_id=trigger_id, view=_form(place, line))
    except (SlackRefusedError, SlackUnavailableError) as error:
        return f"Slack did not open the form ({plain(error.code)}). Please try again."
    return ""


def line_to_teach(services: Services, diagnosis_id: str, channel: str) -> str:
    if not (diagnosis := services.history.get(diagnosis_id)):
        return ""
    try:
        is_hidden = diagnosis.channel != channel and (
            diagnosis.private or services.channels.get(diagnosis.channel).private
        )
    except SlackUnavailableError:
        is_hidden = True
    return "" if is_hidden else diagnosis.report.unknown_line.strip("…")[:LONGEST_LINE]


def submit_form(services: Services, body: Json) -> dict[str, str]:
    """Stores the rule. Returns what is wrong, by field, if anything is."""
    if why := refusal(services, body["user"]["id"]):
        return {"line": why.replace("`", "")}
    if len(services.team_rules.all()) >= MAX_TEAM_RULES:
        return {"line": f"There are {MAX_TEAM_RULES} team rules already; move some to git."}
    view, user = body["view"], body["user"]
    typed = {
        name: block[name].get("value") or "" for name, block in view["state"]["values"].items()
    }
    try:
        rule = make_rule(Lesson(**typed), user_name(body), services.knowledge.edition.examples)
    except LessonError as error:
        return {error.field: str(error)}
    place = Place.model_validate(json.loads(view["private_metadata"]))
    origin = Origin(user["id"], place.channel, place.thread_ts)
    if (replaced := services.team_rules.save(rule, origin)) and replaced[1] != origin:
        _announce_end(services, *replaced, f"<@{user['id']}> replaced")
    log.info("rule taught", extra={"rule": rule.id.rpartition("-")[2], "user": user["id"]})
    services.submit(f"taught:{view.get('id')}:{rule.id}", Taught(place=place, rule=rule.id), "slow")
    return {}


def announce(services: Services, job: Job, taught: Taught) -> None:
    services.knowledge.catch_up()
    if not (rule := services.knowledge.edition.catalogue.get(taught.rule)):
        if any(stored.id == taught.rule for stored in services.team_rules.all()):
            raise NodefailError("the rule is saved, but waits for a broken rule file to be mended")
        return  # removed already
    text = f"<@{taught.place.user}> taught me a team rule: *{plain(rule.title)}*. It is live now."
    if MASK in rule.cause + rule.fix["default"]:
        text += f" What looked like a secret now reads {code(MASK)}; if it was one, rotate it."
    line = section(quote(rule.examples.match[0]))
    remove = actions(button("Remove this rule", FORGET, rule.id))
    services.delivery(job).reply(taught.place, notice(text, line, context(code(rule.id)), remove))


def forget(services: Services, user: str, rule_id: str) -> str:
    if why := refusal(services, user):
        return why
    if not (removed := services.team_rules.remove(rule_id)):
        return f"There is no team rule {code(rule_id[:100])}. `/nodefail rules` lists them."
    log.info("rule removed", extra={"rule": rule_id.rpartition("-")[2], "user": user})
    _announce_end(services, *removed, f"<@{user}> removed")
    return f"You removed the team rule {code(rule_id)}. I will say so where it was taught."


def _announce_end(services: Services, rule: Rule, origin: Origin, deed: str) -> None:
    """Where it was taught; failing that, to whoever taught it."""
    place = Place(channel=origin.channel, thread_ts=origin.thread_ts, user=origin.user_id)
    text = f"{deed} the team rule *{plain(rule.title)}* ({code(rule.id)})."
    services.submit(f"ended:{uuid4()}", Notice(place=place, text=text, is_public=True, urgent=True))


def list_rules(services: Services, user: str) -> Post:
    if why := refusal(services, user, to_change=False):
        return notice(why)
    if not (rules := services.team_rules.all()):
        return notice("There are no team rules yet. `/nodefail teach` adds one.")
    opening = f"*Team rules: {len(rules)}.* `nodefail kb export` writes them all as YAML."
    rows = [
        section(
            f"*{plain(rule.title)}*\n{code(rule.id)} · {plain(rule.author, 80)}{_standing(rule)}"
        )
        | {"accessory": button("Remove", FORGET, rule.id)}
        for rule in rules
    ]
    # The count of those left out takes its room first, and is filled in last.
    rest = context(f"And {len(rules)} more.")
    *blocks, _ = fit([(0, [section(opening)]), *((1, [row]) for row in rows), (0, [rest])])
    more = len(rules) + 1 - len(blocks)
    return Post(opening, (*blocks, *([context(f"And {more} more.")] if more else [])))


def _standing(rule: Rule) -> str:
    return (
        "" if rule.status == "active" else " · off, as part of its line was masked: teach it anew"
    )


def user_name(body: Json) -> str:
    """A name rather than a mention, which would ping them each time it is shown."""
    user = body["user"]
    return str(user.get("name") or user.get("username") or user["id"])[:80]


def _form(place: Place, line: str) -> Json:
    warning = "A team rule answers in every channel. Leave out what should stay in this one."
    line_hint = "Matched as it is, ignoring case and punctuation. Leave out ids and times."
    return {
        "type": "modal",
        "callback_id": FORM,
        "private_metadata": place.model_dump_json(),
        "title": label("Teach nodefail"),
        "submit": label("Teach"),
        "close": label("Cancel"),
        "blocks": [
            context(warning),
            _input("line", "The telling line", line_hint, LONGEST_LINE, line),
            _input("cause", "Cause", "Its first sentence is the title.", LONGEST_ANSWER),
            _input("fix", "Fix", "Put commands in backticks.", LONGEST_ANSWER),
            _input("link", "Link", "A runbook or an issue.", 500) | {"optional": True},
        ],
    }


def _input(name: str, title: str, hint: str, longest: int, value: str = "") -> Json:
    element = {
        "type": "plain_text_input",
        "action_id": name,
        "multiline": name != "link",
        "max_length": longest,
        **({"initial_value": value} if value else {}),
    }
    return {
        "type": "input",
        "block_id": name,
        "label": label(title),
        "hint": label(hint),
        "element": element,
    }

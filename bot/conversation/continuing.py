"""Where there are no threads: whether a message goes on with the last case, or opens another."""

from bot.diagnosis.diagnose import diagnose
from bot.diagnosis.live.naming import asks
from bot.diagnosis.report import Report
from classifiers.remarks.read import read_remarks
from classifiers.remarks.remark import QUESTIONS
from kb.catalogue import Catalogue

LONGEST_FOLLOW_UP = 100_000
_OF_A_CASE = QUESTIONS - {"help"} | {"denies", "tried", "suspects", "fixed"}
_MAY_OPEN = {"why", "asks", "others", "which", "status"}  # as in "why are my nodes NotReady?"


def continues(text: str, case: Report, catalogue: Catalogue) -> bool:
    if len(text) > LONGEST_FOLLOW_UP:
        return False
    said, alone = read_remarks(text, catalogue), diagnose(text, catalogue)
    cluster = case.facts.get("cluster")
    if cluster and alone.facts.get("cluster", cluster) != cluster:
        return False
    if asks("again", text):
        return True
    acts = {remark.act for remark in said.remarks} & _OF_A_CASE
    causes = {c.rule for f in (*case.answers, *case.explained) for c in f.possible_causes}
    is_cause = bool(alone.answers) and alone.answers[0].rule in causes
    if said.pasted.strip():  # what the bot has asked for, or else another error
        is_output = bool(alone.pasted_checks) or any(f.is_judged for f in alone.answers)
        is_detail = bool(alone.facts) and not alone.answers and not alone.unexplained
        return bool(case.answers) and (is_output or is_detail or is_cause or "tried" in acts)
    if not alone.answers:
        return bool(acts) or bool(case.answers and said.remarks)
    is_same = alone.answers[0].rule in {finding.rule for finding in case.answers}
    return bool(acts - _MAY_OPEN) or is_cause or (is_same and bool(acts))

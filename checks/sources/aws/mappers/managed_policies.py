"""The policies of AWS's that are shown only by name, with those actions that are judged."""

from checks.model.aws.identity import Policy, Statement
from kb.tables.managed_policies import actions_of, arn_path_of


def managed_policy(name: str) -> Policy | None:
    if not arn_path_of(name):
        return None
    return Policy((Statement(actions_of(name)),), name, is_by_aws=True)

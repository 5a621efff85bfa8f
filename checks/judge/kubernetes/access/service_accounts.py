"""Whether a service account names an IAM role. The judges of IAM say whether that trusts it."""

import re

from checks.judge.check import Outcome, ok, possible, suspect
from checks.judge.kubernetes.check import called, check, citing
from checks.judge.kubernetes.state.view import View
from checks.model.gap import need
from checks.model.kubernetes import ServiceAccount

_ROLE = re.compile(r"arn:aws[\w-]*:iam::[^:]+:role/\S+|.*[<$].*")


@check("service-account-roles", lambda view: view.objects.service_accounts, "pod-uses-node-role")
def role(view: View, account: ServiceAccount) -> Outcome:
    name = called("ServiceAccount", account)
    if not (arn := need(account.role)):
        detail = (
            f"{name} has no `eks.amazonaws.com/role-arn`, so it needs a Pod Identity association."
        )
        return possible(detail)
    if not _ROLE.fullmatch(arn):
        return citing(
            suspect(f"{name} has `{arn}` for its role, which is no role's ARN."), mark=arn
        )
    return ok(f"{name} names the role `{arn}`.")

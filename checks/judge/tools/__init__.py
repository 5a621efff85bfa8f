"""What each tool refuses in its own config, and the dangers of a plan."""

from checks.judge.check import checks_in
from checks.judge.tools import capa, cloudformation, eksctl, karpenter, modules, plan, terraform

CHECKS = checks_in(
    *plan.IN_ORDER,
    terraform,
    *modules.IN_ORDER,
    eksctl,
    *karpenter.IN_ORDER,
    *capa.IN_ORDER,
    *cloudformation.IN_ORDER,
)

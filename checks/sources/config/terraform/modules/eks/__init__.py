"""terraform-aws-eks, versions 17 to 21, and its submodules."""

from collections.abc import Callable
from functools import partial

from checks.model.settings import Place, Settings
from checks.sources.config.terraform.hcl.values import Fault
from checks.sources.config.terraform.modules.eks import cluster, companions, groups, version17
from checks.sources.config.terraform.modules.eks.releases import Release, release_of
from checks.sources.config.terraform.modules.making import Call, Maker, Outputs
from kb.tables.eks_module import names, spans
from kb.versions import dotted

Model = Callable[[Call, Maker, Settings, Release], Outputs]


def _modelled(part: str, model: Model, call: Call, make: Maker) -> Outputs | None:
    if not (release := release_of(call, part)):
        return None
    inputs = call.inputs
    if spans(part):
        make.note(
            "terraform-aws-eks/call",
            part=part,
            inputs=call.inputs,
            release=dotted(release.number),
            newest=dotted(release.newest),
            is_open=release.is_open,
            is_pinned=release.is_pinned,
        )
    if False in (inputs.flag("create", True), inputs.flag("create_eks", True)):
        return {}
    return model(call, make, inputs, release)


def _root(call: Call, make: Maker, inputs: Settings, release: Release) -> Outputs:
    model = version17.root if release.number < (18,) else cluster.root
    taken = names("output", release.number)
    lacking = spans("output").keys() - taken if release.is_pinned else ()
    faults = {name: Fault("output", name, Place(), call.address) for name in lacking}
    return model(call, make, inputs, release) | faults


_SUBMODULES: dict[str, Model] = {
    "eks-managed-node-group": partial(groups.standalone, groups.MANAGED),
    "self-managed-node-group": partial(groups.standalone, groups.SELF_MANAGED),
    "karpenter": companions.karpenter,
    "aws-auth": companions.aws_auth_module,
    "fargate-profile": companions.fargate_module,
}
MODELS = {
    "eks": partial(_modelled, "variable", _root),
    **{f"eks/{part}": partial(_modelled, part, model) for part, model in _SUBMODULES.items()},
}

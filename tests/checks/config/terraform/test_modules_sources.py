import pytest

from checks.model.gap import NOT_SHOWN
from checks.model.settings import Settings
from checks.sources.config.terraform.hcl.budget import Budget
from checks.sources.config.terraform.modules import Call, expand
from checks.sources.config.terraform.modules.eks.releases import release_of
from checks.sources.config.terraform.modules.versions import module_named
from kb.tables.eks_module import names, releases

EKS = "terraform-aws-modules/eks/aws"
GIT = "github.com/terraform-aws-modules/terraform-aws-eks"


def call(source, constraint, inputs):
    return Call("module.it", "it", source, constraint, Settings(inputs), lambda *_: NOT_SHOWN)


@pytest.mark.parametrize(
    ("source", "name"),
    [
        (EKS, "eks"),
        (f"registry.terraform.io/{EKS}//modules/karpenter", "eks/karpenter"),
        (f"git::https://{GIT}.git//modules/aws-auth?ref=v20.1.0", "eks/aws-auth"),
        (f"git@{GIT.replace('/', ':', 1)}.git?ref=master", "eks"),
        ("cloudposse/eks-cluster/aws", ""),
        (f"example.com/{EKS}", ""),
        (f"./{EKS}", ""),
    ],
)
def test_a_source_names_its_module(source, name):
    assert module_named(source) == name


@pytest.mark.parametrize(
    ("source", "constraint", "inputs", "number", "is_pinned"),
    [
        (EKS, "~> 20.8", "", (20, 37, 2), True),
        (EKS, "~> 20.8.1", "", (20, 8, 5), True),
        (EKS, ">= 18, < 20", "", (19, 21, 0), False),
        (EKS, "21.900.0", "", releases()[-1], True),
        (f"{GIT}?ref=v18.2.0", "", "", (18, 2, 0), True),
        (EKS, "", "node_groups", (17, 24, 0), True),
        (EKS, "", "cluster_name subnet_ids", (20, 37, 2), False),
    ],
)
def test_the_release_is_the_newest_that_fits(source, constraint, inputs, number, is_pinned):
    release = release_of(call(source, constraint, dict.fromkeys(inputs.split())), "variable")
    assert (release.number, release.is_pinned) == (number, is_pinned)


@pytest.mark.parametrize("constraint", ["12.2.0", "~> 40.0"])
def test_another_major_is_not_modelled(constraint):
    assert expand(call(EKS, constraint, {}), Budget()) is None


ODD = [NOT_SHOWN, None, 7, "x", True, [], ["x", [1], NOT_SHOWN], Settings({"a": 1}, rest=NOT_SHOWN)]


@pytest.mark.parametrize("odd", ODD, ids=range(len(ODD)))
@pytest.mark.parametrize("major", range(17, 22))
def test_inputs_of_any_type_are_survived(major, odd):
    release = max(each for each in releases() if each[0] == major)
    inputs = dict.fromkeys(names("variable", release), odd)
    for part in ("eks_managed_node_groups", "self_managed_node_groups"):
        keys = (key for key in names(part, release) if not key.startswith(("create", "use_")))
        inputs[part] = Settings({"a": Settings(dict.fromkeys(keys, odd)), "b": odd})
    assert expand(call(EKS, f"~> {major}.0", inputs), Budget()).resources

import pytest

from kb.tables.instance_types import architecture_of, may_exist, names, specs_of, vcpus_of


def test_the_table_says_what_a_name_does_not():
    assert specs_of("g5g.xlarge")["gpu-name"] == "t4g"
    assert "local-nvme" not in specs_of("m5.large")
    assert (vcpus_of("m6g.medium"), vcpus_of("t3.medium"), vcpus_of("m5.metal")) == (1, 2, 96)
    assert architecture_of("mac2.metal") == "arm64"


def test_a_type_that_the_table_lacks_is_read_from_its_name():
    assert specs_of("m14g.2xlarge") == specs_of("type") == {}
    assert (architecture_of("m14g.2xlarge"), vcpus_of("m14g.2xlarge")) == ("arm64", 8)


def test_every_type_has_an_architecture_and_a_size():
    assert all({"arch", "cpu", "memory"} <= specs_of(name).keys() for name in names())


@pytest.mark.parametrize("name", ["m14g.large", "u-9tb1.metal", "c12i.metal-200xl", "p3.2xlarge"])
def test_a_newer_or_a_retired_type_may_exist(name):
    assert may_exist(name)


@pytest.mark.parametrize("name", ["m5", "m5.xlarg", "M5.large", "m5-large", "db.t3.medium", ""])
def test_a_malformed_name_is_no_type(name):
    assert not may_exist(name)

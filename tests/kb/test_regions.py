import re

import botocore.session

from kb.regions import ANY_ZONE, REGION


def test_every_region_that_botocore_knows_is_one():
    partitions = botocore.session.get_session().get_data("endpoints")["partitions"]
    regions = [name for each in partitions for name in each["regions"]]
    assert "eusc-de-east-1" in regions
    assert [name for name in regions if not re.fullmatch(REGION, name)] == []


def test_a_zone_may_be_local_and_is_no_region():
    for zone in ("eu-west-1a", "us-west-2-lax-1a", "us-east-1-wl1-bos-wlz-1"):
        assert re.fullmatch(ANY_ZONE, zone) and not re.fullmatch(REGION, zone)
    assert not re.fullmatch(ANY_ZONE, "eu-west-1")

"""What an instance is launched with."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from checks.model.aws.eks import TemplateVersion
from checks.model.gap import NOT_SHOWN, UNLISTED, Gap, Many

ROOT = "the root device"  # in place of a name, where a setting is for whichever that is
# Set aside beforehand: a Capacity Block, a Dedicated Host or a Capacity Reservation.
Capacity = Literal["block", "host", "reservation", ""]


@dataclass(frozen=True)
class Volume:
    device: str = ""
    size: int | Gap = NOT_SHOWN
    is_encrypted: bool = False
    key: str = ""
    type: str = ""
    iops: int = 0
    throughput: int = 0  # MiB/s
    snapshot: str = ""


@dataclass(frozen=True)
class Kubelet:
    """What a tool is told to give the kubelet, beside the user data."""

    labels: Mapping[str, str] = field(default_factory=dict)
    taints: tuple[str, ...] = ()  # as key=value:Effect
    flags: tuple[str, ...] = ()
    config: Mapping[str, Any] = field(default_factory=dict)  # of a KubeletConfiguration


@dataclass(frozen=True)
class Launch:
    """What a pool's next instance gets: from its template, or else from its newest instance."""

    template: TemplateVersion = TemplateVersion()
    image: str | Gap = NOT_SHOWN
    instance_type: str | Gap = NOT_SHOWN
    key_pair: str | Gap = NOT_SHOWN
    profile: str | Gap = NOT_SHOWN
    security_groups: Many[str] = UNLISTED
    public_ip: bool | Gap | None = NOT_SHOWN  # None leaves it to the subnet
    ipv6: bool | Gap = NOT_SHOWN
    spot: bool | Gap = NOT_SHOWN
    has_metadata: bool | Gap = NOT_SHOWN
    hop_limit: int | Gap | None = NOT_SHOWN
    volumes: Many[Volume] = UNLISTED
    placement: Many[str] = UNLISTED  # its settings for a subnet, shutdown or hibernation
    user_data: str | Gap = field(default=NOT_SHOWN, repr=False)
    clusters: tuple[str, ...] = ()  # that it tags its instances for
    has_metadata_tags: bool = False
    max_price: str = ""  # for Spot
    adds_bootstrap: bool = False  # a tool wraps the user data, and adds what joins the cluster
    kubelet: Kubelet = Kubelet()
    encodings: int = 1  # how often a config puts the user data in base64
    is_gzipped: bool = False
    address: str = ""  # of what declares it in a config
    images: Many[str] = UNLISTED  # all that Karpenter chooses among, by architecture
    family: str = ""  # that a tool takes the AMI to be of
    capacity: Capacity = ""
    has_proxy: bool = False  # by Auto Mode's NodeClass
    adds_addresses: bool = False  # secondary ones or prefixes, which then say nothing of a CNI


# Sets nothing, as for a managed group with no template.
PLAIN = Launch(
    image="",
    instance_type="",
    key_pair="",
    profile="",
    security_groups=(),
    public_ip=None,
    ipv6=False,
    spot=False,
    has_metadata=True,
    hop_limit=None,
    volumes=(),
    placement=(),
    user_data="",
)

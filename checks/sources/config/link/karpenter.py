"""NodePools and their node classes, of Karpenter and of Auto Mode."""

import math
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from checks.model.aws.eks import TemplateVersion
from checks.model.aws.launches import Kubelet, Launch, Volume
from checks.model.aws.pools import Pool
from checks.model.aws.tags import last_part
from checks.model.gap import NOT_SHOWN, UNLISTED, Gap, Partial, known, seen, unknown
from checks.model.settings import Settings, many
from checks.model.snapshot import Snapshot
from checks.model.tools.karpenter import AUTO, EC2, TEMPLATE, Manifests, NodeClass, NodePool
from checks.sources.aws.mappers.pools import with_role
from checks.sources.config.attributes import AMI_AT, AMI_NAMED
from checks.sources.config.link import launches
from checks.sources.config.link.index import Index, elsewhere, spread
from checks.sources.config.link.selectors import Selectable

_GIB = {"Gi": 1, "G": 1e9 / 2**30, "Ti": 1024, "T": 1e12 / 2**30}
_SIZE = re.compile(r"([0-9]{1,6})([GT]i?)")


def with_node_pools(snapshot: Snapshot, index: Index) -> Snapshot:
    if not (groups := [*Manifests(index.config.resources).groups()]):
        return snapshot
    selectable = Selectable(snapshot, index)
    names = Counter([*(p.name for p in snapshot.pools), *(e.declared.name for e, _ in groups)])
    pools = []
    for owner, node_class in groups:
        name, address = owner.declared.name, owner.declared.address
        pool = Pool(
            name if name and names[name] == 1 else address,
            "karpenter",
            launch=elsewhere("the node class"),
            group=None,
            address=address,
            is_auto_mode=(owner.class_kind if isinstance(owner, NodePool) else owner.kind) == AUTO,
        )
        pools.append(_of_class(pool, node_class, snapshot, selectable) if node_class else pool)
    return replace(snapshot, pools=(*snapshot.pools, *pools))


def _of_class(pool: Pool, node_class: NodeClass, s: Snapshot, selectable: Selectable) -> Pool:
    spec = node_class.spec
    if node_class.is_fragment:
        spec = Settings(spec, spec.place, spec.places, unknown(f"{node_class} is not whole"))
    profile = spec.id("instanceProfile", unknown("Karpenter makes the instance profile"))
    launch = replace(
        _of_auto_mode(spec) if node_class.kind == AUTO else _of_karpenter(node_class, spec),
        template=TemplateVersion(node_class.declared.address),
        address=node_class.declared.address,
        profile=profile if isinstance(profile, Gap) else last_part(profile),
        security_groups=selectable.groups(spec.blocks("securityGroupSelectorTerms")),
    )
    pool = replace(
        pool,
        launch=launch,
        subnets=selectable.subnets(spec.blocks("subnetSelectorTerms")),
        role=_role(s, known(spec.id("role"), "")),
        volume_keys=launches.volume_keys(launch),
    )
    return with_role(pool, s.identity.profiles) if isinstance(profile, str) else pool


def _role(s: Snapshot, name: str) -> str | Gap:
    """What makes a role elsewhere, such as Karpenter's own stack, may give it access there too."""
    if not name:
        return NOT_SHOWN
    if not isinstance(role := s.identity.role(name), Gap):
        return role.arn
    is_told = last_part(name) in s.identity.access_entries.found
    return name if is_told or not s.identity.access_entries.rest.absent else role


def _of_auto_mode(spec: Settings) -> Launch:
    key = known(spec.id("ephemeralStorage.kmsKeyID"), "")
    return Launch(
        key_pair="",
        public_ip=spec.flag("advancedNetworking.associatePublicIPAddress", None),
        has_metadata=True,
        volumes=Partial((Volume(is_encrypted=True, key=key),)) if key else UNLISTED,
        user_data="",
        adds_bootstrap=True,
        has_proxy=spec.has("advancedNetworking.httpsProxy") is not False,
    )


def _of_karpenter(node_class: NodeClass, spec: Settings) -> Launch:
    family, endpoint = node_class.family, spec.text("metadataOptions.httpEndpoint")
    images = many(_images(node_class, spec))
    mappings = spread(spec.blocks("blockDeviceMappings"))
    is_v1 = node_class.kind == EC2 and node_class.version == "v1"
    return Launch(
        image=next(iter(spread(images)), NOT_SHOWN),
        key_pair="",
        public_ip=spec.flag("associatePublicIPAddress", None),
        has_metadata=endpoint if isinstance(endpoint, Gap) else endpoint != "disabled",
        hop_limit=spec.number("metadataOptions.httpPutResponseHopLimit", 1 if is_v1 else 2),
        volumes=many(each if isinstance(each, Gap) else _volume(each) for each in mappings),
        placement=(),
        user_data=spec.template("userData") if family else unknown("`amiFamily` is not known"),
        adds_bootstrap=family != "Custom",
        kubelet=Kubelet(config=_for_the_network(spec.block("kubelet"))),
        images=images,
        # Images of any kind that ship bootstrap.sh go by AL2.
        family=family if family in ("AL2023", "Bottlerocket", "Windows") else "",
    )


def _for_the_network(kubelet: Settings) -> Settings:
    """The CRD's rules answer for the other settings."""
    return Settings({key: kubelet[key] for key in ("clusterDNS", "maxPods") if key in kubelet})


def _images(node_class: NodeClass, spec: Settings) -> Iterator[str | Gap]:
    terms = spec.blocks("amiSelectorTerms")
    is_by_family = terms == () and node_class.version != "v1" and spec.raw("amiSelector") is None
    if is_by_family and node_class.family in ("AL2", "AL2023", "Bottlerocket", "Windows"):
        yield f"{node_class.family.lower()}@latest"
    elif node_class.kind == TEMPLATE or not seen(terms):
        yield unknown("only the account can say what the AMI is")
    else:
        yield from (each if isinstance(each, Gap) else _image(each) for each in spread(terms))


def _image(term: Settings) -> str | Gap:
    for key, prefix in (("alias", ""), ("id", ""), ("ssmParameter", AMI_AT), ("name", AMI_NAMED)):
        if value := known(term.template(key), ""):
            is_told = key != "id" or value.startswith((AMI_AT, AMI_NAMED))
            return prefix + value if is_told else term.id(key)
    return unknown("only the account can say what the AMI is")


def _volume(mapping: Settings) -> Volume:
    ebs = mapping.block("ebs")
    size = _SIZE.fullmatch(ebs.word("volumeSize"))
    names = {"kms_key_id": "kmsKeyID", "volume_type": "volumeType"}
    names |= {name: name for name in ("iops", "throughput", "encrypted")}
    arguments = {argument: ebs.raw(key) for argument, key in names.items()}
    # A snapshot of its own takes the place of the AMI's, and of that one's size.
    if size and ebs.has("snapshotID") is False:
        arguments["volume_size"] = math.ceil(int(size[1]) * _GIB[size[2]])
    return launches.volume(mapping.word("deviceName"), Settings(arguments))

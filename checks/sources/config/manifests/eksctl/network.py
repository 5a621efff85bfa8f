"""The VPC that eksctl builds, or the subnets that it is given."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from ipaddress import IPv4Network
from typing import Any

from checks.model.aws.network import ANYWHERE
from checks.model.config import Declared
from checks.model.gap import Gap, Partial, seen, unknown
from checks.model.settings import Settings
from checks.model.symbols import readable, symbol
from checks.model.tools.eksctl import ClusterConfig, Group
from checks.sources.config.attributes import ZONES, cluster_group_of, id_of
from checks.sources.config.link.index import spread
from checks.sources.config.manifests.eksctl.resources import BY_EKSCTL, made

_NOT_LISTED = unknown("the file does not list the cluster's subnets")
_DEFAULT_CIDR = "192.168.0.0/16"
_KINDS = ("public", "private")
_ENDPOINTS = ("ec2", "ecr.api", "ecr.dkr", "sts")
_MOST_ZONES = 8


@dataclass(frozen=True)
class Vpc:
    config: ClusterConfig

    def of_control_plane(self) -> list[str | Gap]:
        if self.config.spec.has("outpost") is not False:
            return [_NOT_LISTED]  # one is enough there
        if given := spread(self.config.spec.ids("vpc.controlPlaneSubnetIDs")):
            return given
        found = [name for kind in _KINDS for name in self._of_kind(kind).values()]
        return found if len(found) > 1 else [_NOT_LISTED]

    def of_group(self, group: Group) -> list[str | Gap]:
        """Unknown where eksctl finds none, which it says itself."""
        spec, is_private = group.spec, group.spec.flag("privateNetworking")
        if isinstance(is_private, Gap) or spec.has("localZones") is not False:
            return [_NOT_LISTED]
        kind = _KINDS[is_private]
        named, zones = spec.texts("subnets"), spec.texts("availabilityZones")
        if isinstance(named, Partial) or isinstance(zones, Partial):
            return [_NOT_LISTED]
        own = self._of_kind(kind)
        if named:
            return [own.get(e, e if e.startswith("subnet-") else _NOT_LISTED) for e in named]
        if not zones:
            return [*own.values()] or [_NOT_LISTED]
        if not self.config.makes_vpc:
            listed = seen(self.config.subnets(kind))
            return [own[each.name] for each in listed if each.zone in zones] or [_NOT_LISTED]
        # The zones that eksctl picks itself are all alike.
        picked = own.get(ZONES[0], _NOT_LISTED)
        return [*dict.fromkeys(own.get(zone, picked) for zone in zones)]

    def resources(self, cluster: Declared) -> Iterator[Declared]:
        if not self.config.makes_vpc:
            return
        yield self._vpc
        tables = []
        for (kind, zone), subnet in self._subnets.items():
            values = {"vpc_id": id_of(self._vpc), "route": [*self._routes(kind)]}
            table = self._made(
                "aws_route_table", f"the {kind} route table in {readable(zone)}", values
            )
            link = {"subnet_id": id_of(subnet), "route_table_id": id_of(table)}
            tables.append(id_of(table))
            yield from (subnet, table)
            yield self._made("aws_route_table_association", f"the link of {subnet.address}", link)
        if self._is_private:
            yield from self._endpoints(cluster, tables)
        else:
            yield from filter(None, (self._internet, self._nat))

    def _of_kind(self, kind: str) -> dict[str, str | Gap]:
        if self.config.makes_vpc:
            return {zone: id_of(e) for (own, zone), e in self._subnets.items() if own == kind}
        return {each.name: each.id or _NOT_LISTED for each in seen(self.config.subnets(kind))}

    def _made(self, kind: str, address: str, values: dict[str, Any]) -> Declared:
        spec, is_routing = self.config.spec, kind == "aws_route_table"
        section = "privateCluster" if self._is_private else "vpc.nat" if is_routing else "vpc"
        return made(kind, address, values, spec.block(section))

    @property
    def _is_private(self) -> bool:
        return self.config.is_on("privateCluster.enabled")

    @cached_property
    def _vpc(self) -> Declared:
        cidr = self.config.spec.text("vpc.cidr", _DEFAULT_CIDR)
        return self._made("aws_vpc", "the VPC", {"cidr_block": cidr, "enable_dns_hostnames": True})

    @cached_property
    def _subnets(self) -> dict[tuple[str, str], Declared]:
        given = self.config.spec.texts("availabilityZones")
        is_clear = not isinstance(given, Partial) and 1 < len(set(given)) <= _MOST_ZONES
        zones = [*dict.fromkeys(given)] if is_clear else ZONES
        places = [(kind, zone) for kind in _KINDS for zone in zones]
        found = {}
        for (kind, zone), cidr in zip(places, self._ranges(len(places)), strict=False):
            values = {
                "vpc_id": id_of(self._vpc),
                "cidr_block": cidr,
                "availability_zone": zone,
                "map_public_ip_on_launch": kind == "public",
                "ipv6_cidr_block": BY_EKSCTL if self.config.is_ipv6 else None,
                "assign_ipv6_address_on_creation": self.config.is_ipv6,
            }
            if kind == "private" or not self._is_private:
                address = f"the {kind} subnet in {readable(zone)}"
                found[kind, zone] = self._made("aws_subnet", address, values)
        return found

    def _ranges(self, count: int) -> list[str | Gap]:
        with suppress(ValueError):
            whole = IPv4Network(self._vpc.settings.word("cidr_block"), strict=False)
            if 16 <= whole.prefixlen <= 24:
                return [*map(str, whole.subnets(3 if count <= 8 else 4))]
        return [BY_EKSCTL] * count

    @cached_property
    def _internet(self) -> Declared:
        values = {"vpc_id": id_of(self._vpc)}
        return self._made("aws_internet_gateway", "the internet gateway", values)

    @cached_property
    def _nat(self) -> Declared | None:
        """One stands for those of `HighlyAvailable` too."""
        if self.config.spec.text("vpc.nat.gateway") == "Disable":
            return None
        home = next(iter(self._of_kind("public").values()))
        return self._made("aws_nat_gateway", "the NAT gateway", {"subnet_id": home})

    def _routes(self, kind: str) -> Iterator[Settings]:
        if self._is_private:
            return
        if kind == "public":
            yield Settings({"cidr_block": ANYWHERE, "gateway_id": id_of(self._internet)})
        elif self._nat:
            yield Settings({"cidr_block": ANYWHERE, "nat_gateway_id": id_of(self._nat)})
        if self.config.is_ipv6:
            way = (
                id_of(self._internet) if kind == "public" else f"eigw-{symbol('the IPv6 gateway')}"
            )
            yield Settings({"ipv6_cidr_block": "::/0", "gateway_id": way})

    def _endpoints(self, cluster: Declared, tables: list[str]) -> Iterator[Declared]:
        spec = self.config.spec
        if spec.flag("privateCluster.skipEndpointCreation") is True:
            return
        more = seen(spec.texts("privateCluster.additionalEndpointServices"))
        interface = {
            "vpc_endpoint_type": "Interface",
            "private_dns_enabled": True,
            "subnet_ids": [*self._of_kind("private").values()],
            "security_group_ids": [cluster_group_of(cluster)],
        }
        for service in dict.fromkeys(("s3", *_ENDPOINTS, *more)):
            name = f"com.amazonaws.{self.config.region}.{service}"
            values = {"vpc_id": id_of(self._vpc), "service_name": name}
            own = {"route_table_ids": tables} if service == "s3" else interface
            yield self._made("aws_vpc_endpoint", f"the {service} endpoint", {**values, **own})

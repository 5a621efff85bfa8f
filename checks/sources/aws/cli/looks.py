"""Whether a printed value looks like what a member holds. Text output names no columns."""

import re
from functools import cache, lru_cache

from checks.sources.aws.cli.shapes import Shape
from kb.mask import HIDDEN
from kb.regions import ANY_ZONE, REGION

CONFIRMED, OF_ITS_TYPE, POSSIBLE, ODD, UNLIKE = 3, 1, 0, -1, -3
TELLING_CHARS = 200  # a value is known by its start

_ID_PREFIXES = {
    "Allocation": "eipalloc",
    "CapacityReservation": "cr",
    "CarrierGateway": "cagw",
    "DhcpOptions": "dopt",
    "EgressOnlyInternetGateway": "eigw",
    "Image": "ami",
    "Instance": "i",
    "InternetGateway": "igw",
    "Kernel": "aki",
    "LaunchTemplate": "lt",
    "LocalGateway": "lgw",
    "NatGateway": "nat",
    "NetworkAcl": "acl",
    "NetworkAclAssociation": "aclassoc",
    "NetworkInterface": "eni",
    "PrefixList": "pl",
    "Ramdisk": "ari",
    "Reservation": "r",
    "RouteTable": "rtb",
    "RouteTableAssociation": "rtbassoc",
    "SecurityGroupRule": "sgr",
    "Snapshot": "snap",
    "SpotInstanceRequest": "sir",
    "Subnet": "subnet",
    "TransitGateway": "tgw",
    "Volume": "vol",
    "Vpc": "vpc",
    "VpcEndpoint": "vpce",
    "VpcPeeringConnection": "pcx",
    "Group": "sg",
}
_ARN = r"arn:aws[\w-]*:"
_IP = r"\d{1,3}(?:\.\d{1,3}){3}"
_UUID = r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}"
_TIME = r"\d{4}-\d\d-\d\d[T ]\d\d:[\d:.+Z-]+"
# By how the member's key ends, whatever its case. The first that fits counts.
_LOOKS = {
    **{f"{thing}Ids?": rf"{prefix}-[\w.*-]+" for thing, prefix in _ID_PREFIXES.items()},
    "^AssociationId": r"(?:eipassoc|[a-z]+-cidr-assoc|a)-\w+",
    "GatewayId": r"local|VpcLattice|(?:igw|vgw|vpce)-\w+",
    "^subnets|VPCZoneIdentifier": r"subnet-[\w,-]+",
    "(?:Owner|User|Account)Id|^Account": r"[\dXx*]{12}|amazon",
    "(?:ServiceLinked|node|Account|^|^target)Role(?:Arn)?": _ARN + r"iam::\S*:role/.+",
    "nodegroupArn": _ARN + "eks:.+",
    "SubnetArn": _ARN + r"ec2:\S*:subnet/.+",
    "Arns?|CreatedBy|^accessEntries|IssuingAccount": _ARN + ".+",
    "KeyId": rf"{_ARN}kms:.+|alias/.+|{_UUID}|mrk-\w+",
    "ActivityId": _UUID,
    "(?:Role|InstanceProfile|Policy)Id": r"A[A-Z0-9]{15,}",
    "Ipv6(?:Cidr|CidrBlock)|CidrIpv6": r"[0-9a-f]*:[0-9a-f:]+/\d+",
    "Cidrs?|CidrBlock|CidrIp|CidrIpv4": _IP + r"/\d+",
    "PublicIp|PublicIpAddress": rf"(?!10\.|192\.168\.|172\.(?:1[6-9]|2\d|3[01])\.){_IP}",
    "Ip|IpAddress": _IP,
    "AvailabilityZones?|^ZoneName": ANY_ZONE,
    "ZoneIds?": r"[a-z]+\d-[\w-]*az\d+|Z[A-Z0-9]+",
    "InstanceTypes?": r"[a-z][\w-]*\d[\w-]*\.(?:\d*x?large|nano|micro|small|medium|metal[\w-]*)",
    "Protocol": r"tcp|udp|icmp(?:v6)?|-1|\d{1,3}",
    "^ServiceName": r"(?:com|aws|cn)\.[\w.-]+|(?:Amazon|AWS) ?.*",
    "ServiceRegion": REGION,
    "^endpoint|^issuer": r"https://.+",
    "DnsName": r"[\w*-]+(?:\.[\w-]+)+",
    "platformVersion": r"eks\.\d+",
    "addonVersion": r"v\d.+",
    "releaseVersion": r"\d+\.\d+[\w.]*-[\w.]+|ami-\w+",
    "^version": r"\d+(?:\.\d+)?|\$Latest|\$Default",
    "VersionId": r"v\d+",
    "DeviceName": r"/dev/.+|xvd\w+",
    "^Path": r"/(?:\S*/)?",
    "QuotaCode": r"L-\w+",
    "HealthCheckType": r"(?:EC2|ELB|EBS|VPC_LATTICE)[\w,]*",
    "^HealthStatus": r"(?i:(?:un)?healthy)",
    "^Cause": r"At(?: .*)?",
    "^Details|PolicyDocument|^Policy|configurationValues": r"\{.*",
    "UserData|^data": r"[\w+/=]{24,}",
    "^CreationDate|DeprecationTime|LastLaunchedTime": _TIME,
}
_TYPES = {
    "boolean": re.compile("[Tt]rue|[Ff]alse"),
    "integer": re.compile(r"-?\d{1,18}"),
    "float": re.compile(r"-?\d{1,18}(?:\.\d+)?"),
    "timestamp": re.compile(rf"{_TIME}|\d{{10}}(?:\.\d+)?"),
}
_TELLING = re.compile(
    rf"True|False|-?[\d.]+(?:/\d+)?|{_ARN}\S+|{_TIME}|[a-z]+-[0-9a-f]{{8}}(?:[0-9a-f]{{9}})?"
)
_ANYTHING = re.compile(r"(?:|Values?|Key|ResourceIds?|Location|id)", re.I)
_PROSE = re.compile(r"Description|Message|Reason|Cause|Details|^Value$|QuotaName|Performance", re.I)
_SPACED = re.compile(r"^(?:ServiceName|PlatformDetails|Status|PolicyDocument|configurationValues)$")


def look(cell: str, shape: Shape) -> int | None:
    """None if the member cannot hold it."""
    return _look(cell[:TELLING_CHARS], shape)


@lru_cache(maxsize=8192)
def _look(cell: str, shape: Shape) -> int | None:
    if cell in ("", "None"):
        return POSSIBLE
    if not shape.is_scalar:
        return None
    if HIDDEN.fullmatch(cell):
        return POSSIBLE
    if shape.kind != "string":
        return OF_ITS_TYPE if _TYPES[shape.kind].fullmatch(cell) else None
    if shape.values:
        # EC2 sends some states in another case than its model lists.
        return CONFIRMED if cell.lower() in map(str.lower, shape.values) else UNLIKE
    if pattern := _pattern(shape.key):
        return CONFIRMED if pattern.fullmatch(HIDDEN.sub("0", cell)) else UNLIKE
    if " " in cell and shape.key and not may_hold_spaces(shape):
        return UNLIKE
    return ODD if _TELLING.fullmatch(cell) and not _ANYTHING.fullmatch(shape.key) else POSSIBLE


def may_hold_spaces(shape: Shape) -> bool:
    return shape.kind == "string" and bool(_PROSE.search(shape.key) or _SPACED.match(shape.key))


@cache
def _pattern(key: str) -> re.Pattern[str] | None:
    fitting = (form for end, form in _LOOKS.items() if re.search(f"(?:{end})$", key, re.I))
    return re.compile(form) if (form := next(fitting, None)) else None


def only_confirmed(cell: str, shapes: list[Shape]) -> int | None:
    """The position of the one shape that the value looks like."""
    fitting = [number for number, shape in enumerate(shapes) if look(cell, shape) == CONFIRMED]
    return fitting[0] if len(fitting) == 1 else None

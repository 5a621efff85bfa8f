"""What the name of an EC2 instance type says of it."""

import re

_GRAVITON = re.compile(r"a1\.|[a-z]+\d+g[a-z]*\.|p6e-gb")
_SIZE = re.compile(r"\.(\d{0,3})(x?)large$")


def architecture_of(name: str) -> str:
    return "arm64" if _GRAVITON.match(name) else "x86_64"


def vcpus_of(name: str) -> int | None:
    """The sizes below large, and metal, differ between families."""
    size = _SIZE.search(name)
    return (4 * int(size[1] or 1) if size[2] else 2) if size else None

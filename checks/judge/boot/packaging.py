"""Whether EC2, EKS, cloud-init and nodeadm can unpack the user data at all."""

import re
from collections.abc import Iterator

from checks.judge.boot.faults import (
    cleared,
    fatal,
    fault,
    is_wrapped,
)
from checks.judge.boot.reading.parts import (
    MULTIPART,
    NODE_CONFIG_TYPE,
    TOML,
    Broken,
    Part,
    at,
    boundary_of,
    node_configs,
    parts_of,
    yaml_of,
)
from checks.judge.boot.reading.text import (
    own_user_data,
    quoted,
    uncommented,
    whole_user_data,
)
from checks.judge.check import Outcome, check, each_own_boot, ok
from checks.judge.joined import unless_joined
from checks.judge.nodes.images import family_of, own_image, template_of
from checks.model.aws.pools import Pool
from checks.model.gap import Undecided, if_shown, known, need
from checks.model.snapshot import Snapshot
from checks.model.symbols import SYMBOL, has_unknown_lines, is_literal

NOT_MIME, BROKEN_MIME = "user-data-not-mime", "user-data-mime-broken"
_MOST_BYTES = 16_384
_BASE64 = re.compile(
    r"(?:IyEv|TUlNRS1|Q29udGVudC1|LS0tC|YXBpVmVyc2lvb|W3NldHRpbmdz|PHBvd2Vyc2hlbGw|I2Nsb3VkL|H4sI)"
    r"[\w+/=\s]+"
)
_OPENINGS = re.compile(r"\s*(?:#!|#cloud-|#include|## template|⟦|<|Content-|MIME-|From )", re.I)
_RUN_BY_CLOUD_INIT = re.compile(
    r"text/(?:x-shellscript(?:-per-\w+)?|plain|x-not-multipart|cloud-boothook|jinja2|part-handler)"
)


@check("user-data-size", each_own_boot, "user-data-too-large")
def user_data_size(s: Snapshot, pool: Pool) -> Outcome | None:
    if not pool.is_planned or not whole_user_data(s, pool):
        return None
    launch = need(pool.launch)
    is_compressed = launch.is_gzipped or (s.tool == "eksctl" and pool.kind != "managed")
    size = len(SYMBOL.sub("", need(launch.user_data)).encode(errors="replace"))
    if size > _MOST_BYTES and is_compressed:
        raise Undecided(f"the user data of {pool} is compressed, to a size that is not known")
    if size <= _MOST_BYTES and has_unknown_lines(need(launch.user_data)):
        raise Undecided(f"a part of the user data of {pool} is not known")
    if size <= _MOST_BYTES:
        return ok(f"The user data of {pool} is within 16 KB.")
    return fault(pool, f"The user data of {pool} has {size:,} bytes, over the limit of 16 KB.")


@check(
    "user-data-encoding",
    each_own_boot,
    "user-data-not-recognised",
    "user-data-windows-line-endings",
    "user-data-not-base64",
)
def user_data_encoding(s: Snapshot, pool: Pool) -> Outcome | None:
    if not whole_user_data(s, pool) or is_wrapped(pool):
        return None
    launch, doubt = need(pool.launch), unless_joined(pool)
    text = need(launch.user_data)
    if not launch.encodings and s.tool == "terraform":
        detail = f"The launch template of {pool} is given `user_data` as plain text, not base64."
        return fault(pool, detail, rule="user-data-not-base64")
    if launch.encodings > 1 or _BASE64.fullmatch(text):
        if pool.is_planned and family_of(s, pool) == "AL2023" and known(launch.image, ""):
            doubt = "nodeadm decodes it again, but cloud-init runs no script of it."
        return fault(pool, f"The user data of {pool} is base64-encoded twice.", doubt).for_anyone()
    if family_of(s, pool) in ("Bottlerocket", "Windows"):
        return None
    if re.match(r"#![^\n]*\r\n", text):
        detail = f"The script in the user data of {pool} has CRLF line endings."
        doubt = "cloud-init converts them, but nothing else does." if pool.is_planned else doubt
        return fault(pool, detail, doubt, "user-data-windows-line-endings").for_anyone()
    if re.match(r"\s+#!", text) and _runs_as_written(pool):
        if family_of(s, pool) in ("AL2", "") and pool.is_planned:
            doubt = "Amazon Linux 2 runs it all the same, and no other system does."
        return fault(pool, f"The user data of {pool} has white space before its #! line.", doubt)
    is_script = "/etc/eks/bootstrap.sh" in uncommented(text) and not MULTIPART.search(text)
    if is_script and not _OPENINGS.match(text) and _runs_as_written(pool):
        detail = f"The first line of the user data of {pool} is not a shebang such as #!/bin/bash."
        return fault(pool, detail, doubt, sure=pool.is_planned)
    return None


def _runs_as_written(pool: Pool) -> bool:
    """Nothing is merged into it."""
    return (pool.is_planned and pool.kind != "managed") or bool(own_image(pool))


@check("user-data-mime", each_own_boot, NOT_MIME, settles=True)
def user_data_mime(s: Snapshot, pool: Pool) -> Outcome | None:
    if not (text := own_user_data(s, pool)) or is_wrapped(pool) or _runs_as_written(pool):
        return None
    # Only a managed group launches from a template that names no AMI.
    may_be_linux = pool.kind == "unseen" and not TOML.search(text) and "<powershell>" not in text
    if (family_of(s, pool) or "AL2" * may_be_linux) not in ("AL2", "AL2023"):
        return None
    if need(pool.launch).is_gzipped:
        detail = f"The user data of {pool} is compressed with gzip, so it is not MIME."
        return fatal(pool, detail)
    if MULTIPART.search(text):
        return cleared(pool, f"The user data of {pool} is MIME multi-part.")
    if not text.strip() or re.match(r"(?i)\s*(?:MIME-Version:.*\s*)?(?:Content-Type: *)?⟦", text):
        return None
    name = pool if pool.is_planned else template_of(pool)[0] or pool
    detail = f"{name} names no AMI, and its user data is not MIME multi-part."
    if TOML.search(text):
        detail += f" It is Bottlerocket's TOML, and the AMI type is {family_of(s, pool)}'s."
    return fault(pool, detail, unless_joined(pool))


@check("mime-structure", each_own_boot, NOT_MIME, BROKEN_MIME)
def mime_structure(s: Snapshot, pool: Pool) -> Outcome | None:
    text = whole_user_data(s, pool)
    if not MULTIPART.search(text) or family_of(s, pool) in ("Bottlerocket", "Windows"):
        return None
    is_merged = pool.kind in ("managed", "unseen") and if_shown(lambda: own_image(pool)) == ""
    # cloud-init forgives what EKS, Karpenter and nodeadm do not.
    is_strict = is_merged or pool.kind == "karpenter" or "node.eks.aws" in text
    for problem, is_forgiven in _mime_problems(text, is_wrapped(pool)):
        sure = pool.is_planned and (is_strict or not is_forgiven)
        is_suspected = is_merged and not pool.is_proven and not is_forgiven
        if sure or is_suspected or pool.is_troubled or (is_merged and "never closes" in problem):
            rule = NOT_MIME if is_merged and not is_wrapped(pool) else BROKEN_MIME
            detail = f"The MIME user data of {pool} {problem}."
            return fault(pool, detail, unless_joined(pool), rule, sure=sure, at="multipart/")
    return None


def _mime_problems(text: str, may_be_trimmed: bool) -> Iterator[tuple[str, bool]]:
    """Each with whether cloud-init forgives it."""
    opening = text[: found.end()] if (found := MULTIPART.search(text)) else ""
    boundary = boundary_of(text)
    is_clear = is_literal(opening + boundary) and not re.search(r"(?m)^--\S{0,70}⟦\S*\nC", text)
    if not is_clear or re.search("<<|content: *[|>]", opening):
        return
    if opening.startswith("#!"):
        return  # EKS has been seen to skip such lines, and anything else runs them as a script
    if re.search(r"(?m)^[ \t]+\S", opening):
        yield "is indented, so its headers and boundaries are not in the first column", False
    elif re.search(r"(?m)^(?![\w-]+:|From )", opening.lstrip() if may_be_trimmed else opening):
        yield "has a blank line or other text before its `Content-Type` header", False
    if not boundary:
        yield "declares no `boundary`", False
        return
    own, is_whole = re.escape(f"--{boundary}"), not has_unknown_lines(text)
    if not re.search(rf"(?m)^{own}[ \t]*$", text):
        if is_whole and parts_of(text):
            yield f"declares the boundary {quoted(boundary)}, and no line is `--{boundary}`", False
        return
    other = re.search(rf"(?im)^(?!{own}[ \t]*$)([ \t]*--\S+)\n[ \t]*Content-Type:", text)
    if other and len(MULTIPART.findall(text)) == 1:
        yield f"opens a part with {quoted(other[1])}, not the boundary `--{boundary}`", False
    if not re.search(rf"(?m)^{own}(?:--|\s*\Z)", text) and not text.rstrip().endswith("⟧"):
        yield f"never closes its boundary with `--{boundary}--`", True
    is_run_on = re.match(rf"(?:.+\n)+?{own}", text) and "node.eks.aws" in text
    if is_run_on or any(not each.has_blank_line and each.is_node_config for each in parts_of(text)):
        yield "lacks the blank line that must follow the headers", True


@check("mime-part-types", each_own_boot, BROKEN_MIME)
def mime_part_types(s: Snapshot, pool: Pool) -> Outcome | None:
    parts = parts_of(whole_user_data(s, pool))
    for part in (each for each in parts if each.type and is_literal(each.type)):
        if mistyped := _mistyped(part):
            what, wanted = mistyped
            detail = (
                f"The user data of {pool} has {what} in a MIME part whose Content-Type is "
                f"{quoted(part.type)}, not `{wanted}`."
            )
            is_spare = pool.is_planned and _is_spare(pool, part)
            doubt = "It only says what is added anyway." if is_spare else unless_joined(pool)
            return fault(pool, detail, doubt, sure=pool.is_planned, at=part.type)
    return None


def _is_spare(pool: Pool, part: Part) -> bool:
    specs = [at(each, "spec") for each in node_configs(part.body)]
    is_of_cluster = specs and all(isinstance(e, dict) and e.keys() == {"cluster"} for e in specs)
    return bool(is_of_cluster) and (is_wrapped(pool) or not _runs_as_written(pool))


def _mistyped(part: Part) -> tuple[str, str] | None:
    if part.is_node_config and part.type != NODE_CONFIG_TYPE:
        return "a NodeConfig", NODE_CONFIG_TYPE
    if part.body.lstrip().startswith("#!") and not _RUN_BY_CLOUD_INIT.fullmatch(part.type):
        return "a shell script", "text/x-shellscript"
    return None


@check("cloud-config-syntax", each_own_boot, "user-data-cloud-config-invalid")
def cloud_config_syntax(s: Snapshot, pool: Pool) -> Outcome | None:
    for part in parts_of(whole_user_data(s, pool)):
        read = yaml_of(part.body) if part.is_cloud_config and "{%" not in part.body else []
        if isinstance(read, Broken):
            detail = f"The cloud-config of {pool} is not valid YAML (line {read.line}: {read.why})."
            return fault(pool, detail, unless_joined(pool), sure=pool.is_planned, at=read.text)
        commands = read[0].get("runcmd") if read and isinstance(read[0], dict) else None
        if isinstance(commands, list) and any(isinstance(each, dict) for each in commands):
            detail = f"The cloud-config of {pool} has a `runcmd` item that YAML reads as a map."
            return fault(pool, detail, unless_joined(pool), sure=pool.is_planned, at="runcmd")
    return None

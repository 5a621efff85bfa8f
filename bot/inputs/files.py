"""A file's bytes to inputs. Its kind is told by its content, since names lie."""

from bot.inputs.archives import is_archive, unpack
from bot.inputs.documents import Input, check_size
from bot.inputs.screenshots import is_image, read_screenshot
from classifiers.text.decode import decode, decode_large
from classifiers.text.redact import scrub
from kb.errors import NodefailError

LARGE_BYTES = 2_000_000
_NOT_TEXT = (
    b"%PDF-",
    b"\x7fELF",
    b"7z\xbc\xaf",
    b"Rar!\x1a",
    b"\x28\xb5\x2f\xfd",
    b"SQLite format",
)


def read_inputs(data: bytes, name: str) -> list[Input]:
    check_size(len(data), name)
    if is_image(data):
        return [Input(name, read_screenshot(data, name), is_screenshot=True)]
    if is_archive(data):
        members = [(path, body) for path, body in unpack(data, name) if _is_text(body)]
        if not members:
            raise NodefailError(f"{name}: this archive holds no text")
    elif data.startswith(_NOT_TEXT) or data[4:8] == b"ftyp":
        raise NodefailError(f"{name}: not text, a .gz, .zip or .tar archive, or a PNG or JPEG")
    else:
        members = [("", data)]
    is_large = sum(len(body) for _, body in members) > LARGE_BYTES
    to_text = decode_large if is_large else decode
    return [Input(safe_name(path) or name, to_text(body)) for path, body in members]


def safe_name(name: str) -> str:
    """A file's name is quoted in answers, and is as much the sender's text as its content."""
    return " ".join(scrub(name[-1000:]).text.split())[-80:]


def _is_text(data: bytes) -> bool:
    head = decode(data[:4000]).replace("\0", "", 2000)  # UTF-16 may come without its mark
    odd = sum(c == "\ufffd" or (c < " " and c not in "\t\n\r\x1b") for c in head)
    return bool(head) and odd <= len(head) / 20 and not is_image(data)

import bz2
import gzip
import io
import json
import lzma
import shutil
import subprocess
import sys
import tarfile
import zipfile

import pytest
from PIL import Image, ImageDraw, ImageFont

from bot.diagnosis.diagnose import diagnose
from bot.inputs.archives import MAX_MEMBERS, MAX_UNPACKED_BYTES
from bot.inputs.files import read_inputs
from kb.errors import NodefailError
from tests.loopback.bot import ROOT
from tests.loopback.pastes import SECRET, TOML

LOG = f"starting\nError: {TOML}\n".encode()
RULE = "bottlerocket-user-data-not-toml"


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, body in files.items():
            archive.writestr(name, body)
    return data.getvalue()


def tarred(files):
    data = io.BytesIO()
    with tarfile.open(fileobj=data, mode="w:gz") as archive:
        link = tarfile.TarInfo("link")
        link.type, link.linkname = tarfile.SYMTYPE, "elsewhere"
        archive.addfile(link)
        for name, body in files.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(body)
            archive.addfile(entry, io.BytesIO(body))
    return data.getvalue()


def padded_tar():
    """Holds nothing, and takes long to say so."""
    return gzip.compress(tarfile.TarInfo("a").tobuf() + bytes(MAX_UNPACKED_BYTES * 9 // 10), 1)


def png(image):
    data = io.BytesIO()
    image.save(data, "PNG")
    return data.getvalue()


def screenshot(text):
    image = Image.new("RGB", (1100, 80), "#1e1e1e")
    ImageDraw.Draw(image).text((10, 25), text, "#f14c4c", ImageFont.load_default(18))
    return png(image)


@pytest.mark.parametrize(
    "compress", [gzip.compress, bz2.compress, lambda data: bz2.compress(data, 1), lzma.compress]
)
def test_a_compressed_log_reads_as_the_log(compress):
    assert read_inputs(compress(LOG), "a") == read_inputs(LOG, "a")


@pytest.mark.parametrize("pack", [zipped, tarred])
def test_an_archive_gives_one_report_whose_evidence_names_the_file_and_its_line(pack, catalogue):
    files = {
        "ok.txt": b"fine\n" * 9,
        "core": bytes(range(256)),
        f"{SECRET}/apply.log.gz": gzip.compress(LOG),
    }
    documents = read_inputs(pack(files), "logs")
    assert [document.name for document in documents] == ["ok.txt", "[redacted]/apply.log.gz"]
    finding = diagnose(documents, catalogue, "logs").answers[0]
    assert (finding.rule, finding.evidence[0].line) == (RULE, 2)
    assert finding.evidence[0].text.startswith("[redacted]/apply.log.gz: Error")


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (lambda: gzip.compress(bytes(MAX_UNPACKED_BYTES + 1), 1), "limit of 50 MB"),
        (lambda: zipped(dict.fromkeys("ab", bytes(MAX_UNPACKED_BYTES // 2 + 1))), "limit of 50 MB"),
        (lambda: zipped({str(n): b"" for n in range(MAX_MEMBERS + 1)}), "limit of 5000 files"),
        (lambda: gzip.compress(gzip.compress(zipped({"a": tarred({"b": LOG})}))), "nested"),
        (lambda: gzip.compress(LOG)[:-20], "damaged"),
        (lambda: zipped({"a": LOG})[:40], "damaged"),
        (lambda: zipped({"a": LOG}).replace(b"aPK\x05\x06", b"\0PK\x05\x06"), "damaged"),
        (lambda: zipped(dict.fromkeys("abcde", padded_tar())), "limit of 50 MB"),
        (lambda: zipped({}), "holds no text"),
        (lambda: b"%PDF-1.7", "not text"),
    ],
)
def test_what_cannot_be_read_gets_its_reason(make, reason):
    with pytest.raises(NodefailError, match=f"^input: .*{reason}"):
        read_inputs(make(), "input")


def test_without_tesseract_a_screenshot_gets_a_clear_word(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(NodefailError, match="needs tesseract"):
        read_inputs(screenshot(TOML), "shot.png")


@pytest.mark.skipif(not shutil.which("tesseract"), reason="tesseract is not installed")
class TestWithTesseract:
    def test_red_on_black_is_read(self, catalogue):
        documents = read_inputs(screenshot(TOML), "shot.png")
        assert diagnose(documents, catalogue, "shot.png").answers[0].rule == RULE

    def test_an_image_that_is_huge_damaged_or_blank_is_refused(self):
        images = {
            "million pixels": png(Image.new("1", (6000, 6000))),
            "a side": png(Image.new("1", (1, 40_000))),
            "damaged": screenshot(TOML)[:99],
            "no text": screenshot(""),
        }
        for reason, data in images.items():
            with pytest.raises(NodefailError, match=reason):
                read_inputs(data, "shot.png")


def test_the_cli_reads_an_archive_from_standard_input():
    command = [sys.executable, "-m", "bot", "diagnose", "--json"]
    result = subprocess.run(
        command, input=tarred({"kubelet.log": LOG}), cwd=ROOT, capture_output=True, check=True
    )
    assert json.loads(result.stdout)["findings"][0]["rule"] == RULE

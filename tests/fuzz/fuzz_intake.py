"""Fuzzes the tar, zip, compression and encoding readers: python -m tests.fuzz.fuzz_intake -max_total_time=600"""

import sys
import tarfile
import tempfile
import zipfile
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["analyzer"]):
    from analyzer.intake.limits import MB, Limits
    from tests.intake.archives import COMPRESSORS, tar_of, unpacked, zip_of

LIMITS = Limits(unpacked_size=4 * MB, members=200, line_length=300)


def seeds():
    members = {"a/one.log": b"first\r\nsecond\n", "b/" + "long" * 30: "wide\n".encode("utf-16")}
    tars = [tar_of(members, form)[:4608] for form in (tarfile.PAX_FORMAT, tarfile.GNU_FORMAT)]
    zips = [
        zip_of(members, method, piped, wide)
        for method in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED, zipfile.ZIP_BZIP2)
        for piped, wide in ((False, False), (True, False), (True, True))
    ]
    nested = tar_of({"inner.zip": zips[4], "old.log.gz": COMPRESSORS["gzip"](b"rotated\n")})[:3584]
    return [*tars, *zips, nested, *(compress(nested) for compress in COMPRESSORS.values())]


def with_tar_checksums(data):
    """A mutated header hardly ever has the right checksum, which would hide the code behind that check."""
    blocks = [bytearray(data[start : start + 512]) for start in range(0, len(data), 512)]
    for block in blocks:
        if block[257:262] == b"ustar":
            block[148:156] = b" " * 8
            block[148:156] = b"%06o\0 " % sum(block)
    return b"".join(blocks)


def check(data):
    for variant in {data, with_tar_checksums(data)}:
        files, losses = unpacked(variant, LIMITS, chunk_size=97 + len(data) % 2 * 4000)
        assert all(len(line) <= LIMITS.line_length for text in files.values() for line in text.split(b"\n"))
        assert all("\n" not in loss.file + loss.what for loss in losses)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as corpus:
        for index, seed in enumerate(seeds()):
            Path(corpus, str(index)).write_bytes(seed)
        atheris.Setup([*sys.argv, "-max_len=8192", corpus], check)
        atheris.Fuzz()

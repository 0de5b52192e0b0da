"""Builds small archives, and reads inputs back, for the intake tests."""

import bz2
import gzip
import io
import lzma
import tarfile
import zipfile

import zstandard

from analyzer.intake.files import Loss
from analyzer.intake.limits import Limits
from analyzer.intake.streams import Stream
from analyzer.intake.unpack import Place, Unpacker

COMPRESSORS = {
    "gzip": lambda data: gzip.compress(data, mtime=0),
    "xz": lambda data: lzma.compress(data, preset=0),
    "bzip2": lambda data: bz2.compress(data, 1),
    "zstd": zstandard.compress,
}


class Pipe(io.BytesIO):
    """zipfile writes sizes after the data when it cannot seek, as Go's writer always does."""

    def seek(self, *_):
        raise OSError


def tar_of(members, tar_format=tarfile.PAX_FORMAT):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w", format=tar_format) as archive:
        for name, data in members.items():
            header = tarfile.TarInfo(name)
            header.size, header.mtime = len(data), 1_700_000_000
            archive.addfile(header, io.BytesIO(data))
    return buffer.getvalue()


def zip_of(members, method=zipfile.ZIP_DEFLATED, piped=False, wide=False):
    buffer = Pipe() if piped else io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in members.items() if isinstance(members, dict) else members:
            header = zipfile.ZipInfo(name, (2024, 5, 6, 7, 8, 10))
            header.compress_type = method
            with archive.open(header, "w", force_zip64=wide) as member:
                member.write(data)
    return buffer.getvalue()


def collect(items):
    """The text of each file by its path, and the losses."""
    files, losses = {}, []
    for item in items:
        if isinstance(item, Loss):
            losses.append(item)
        else:
            assert item.path not in files
            files[item.path] = b"".join(item.blocks())
    return files, losses


def unpacked(data, limits=None, chunk_size=1 << 20):
    chunks = (data[start : start + chunk_size] for start in range(0, len(data), chunk_size))
    return collect(Unpacker(limits or Limits()).unpack_source(Stream(chunks), Place("input", "input", "")))

"""Tells text from binary data, and turns text of any common encoding into UTF-8."""

from __future__ import annotations

import codecs
import re
from collections.abc import Iterable, Iterator

from analyzer.lazy_regex import lazy_regex

SAMPLE_SIZE = 4096
MAIL_HEADERS_SIZE = 64 << 10  # each server on the way adds its own

# UTF-32 comes first: its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_NOT_IN_TEXT = bytes([*range(1, 7), *range(16, 27), *range(28, 32)])

_IRRELEVANT_MAGIC = lazy_regex(
    rb"""\x89PNG | \xff\xd8\xff | GIF8[79]a | RIFF | \0\0\x01\0 | ....ftyp | wOF[F2] | OTTO | \0\x01\0\0\0
    | \x7fELF | MZ | \xcf\xfa\xed\xfe | \xca\xfe\xba\xbe | \0asm
    | \0\x05\x16\x07 | \0\0\0\x01Bud1 | RRD\0 | TZif""",
    re.VERBOSE | re.DOTALL,
)
_IRRELEVANT_NAME = lazy_regex(
    r"(?:\.(?:p?prof|pb|pyc|so|o|ico|bmp|ttf|rrd)|(?:^|/)(?:[uwb]tmp|lastlog|faillog|Thumbs\.db))(?:\.\d+)?(?:\.gz)?$"
    r"|pprof|(?:^|/)(?:proc|sys)/"
)
_MAIL_HEADERS = lazy_regex(rb"(?:From \S++ .*+\n)?[A-Za-z][\w-]*+:.*+\n(?:(?:[\w-]++:|[ \t]).*+\n)++(?=\r?\n)")
_MAIL_MARKS = (
    lazy_regex(rb"(?im)^From:"),
    lazy_regex(
        rb"(?im)^Content-Type:\s*+(?:multipart/|text/html)|format=.?flowed"
        rb"|^Content-Transfer-Encoding:\s*+(?:base64|quoted-printable)"
    ),
)
_OTHER_FORMATS = (
    (b"LPKSHHRH", "a binary systemd journal", "Export it with journalctl --file and pass the text."),
    (b"7z\xbc\xaf", "a 7z archive", "Unpack it and pass the folder."),
    (b"Rar!", "a RAR archive", "Unpack it and pass the folder."),
    (b"\x04\x22\x4d\x18", "LZ4 data", "Unpack it and pass the result."),
    (b"%PDF", "a PDF document", "Pass the text that it shows."),
    (b"\xd0\xcf\x11\xe0", "an Outlook message or an old Office document", "Save it as .eml or as text."),
    (b"Salted__", "encrypted", "Decrypt it and pass the result."),
)


def encoding_of(sample: bytes) -> str | None:
    """The codec that reads a file which starts like this; None if it is not text."""
    for mark, encoding in _MARKS:
        if sample.startswith(mark):
            return encoding
    if sample.startswith(b"%PDF-"):
        return None
    controls = len(sample) - len(sample.translate(None, _NOT_IN_TEXT))
    if b"\0" in sample:
        even, odd, pairs = sample[::2].count(0), sample[1::2].count(0), len(sample) // 2
        if max(even, odd) > 0.6 * pairs and min(even, odd) < 0.05 * pairs and controls < 0.1 * pairs:
            return "utf-16-be" if even > odd else "utf-16-le"
        if _IRRELEVANT_MAGIC.match(sample):
            return None
    # Zeros alone prove nothing: a log that was truncated while open starts with a run of them.
    return None if controls > 1 and controls > (len(sample) - sample.count(0)) // 50 else "utf-8"


def is_encoded_mail(sample: bytes) -> bool:
    """Whether a file starts as a mail whose text cannot be read as it stands."""
    headers = _MAIL_HEADERS.match(sample)
    return headers is not None and all(mark.search(headers[0]) for mark in _MAIL_MARKS)


def is_irrelevant(name: str, sample: bytes) -> bool:
    """Whether binary data is plainly no evidence: an image, font, profile or program."""
    return bool(_IRRELEVANT_MAGIC.match(sample) or _IRRELEVANT_NAME.search(name))


def describe_binary(sample: bytes) -> tuple[str, str]:
    """What binary data is, and what the user can do about it."""
    for magic, what, remedy in _OTHER_FORMATS:
        if sample.startswith(magic):
            return what, remedy
    return "neither text nor a known archive", "If it matters, convert it to text."


def as_utf8(chunks: Iterable[bytes], encoding: str) -> Iterator[bytes]:
    """UTF-8 passes through unchecked, for speed. NUL bytes are dropped."""
    if encoding != "utf-8":
        chunks = (text.encode() for text in codecs.iterdecode(chunks, encoding, "replace"))
    for chunk in chunks:
        yield chunk.translate(None, b"\0") if b"\0" in chunk else chunk

"""Reads one file, by what its path says of it and then by what is in it."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from itertools import chain

from analyzer.intake.files import InputFile, Loss
from analyzer.intake.limits import MB, Limits
from analyzer.lazy_regex import lazy_regex
from analyzer.readers.frames import FRAME_START, split_frames
from analyzer.readers.layouts.facts import capture_time, server_version
from analyzer.readers.layouts.placement import Placement
from analyzer.readers.records import BundleFact, CaptureTime, Listing, LogBlock, LogSource, ObjectRecord, Record

# Of larger text, only what stands near commands and objects is decoded. The rest is searched as a bulk log.
LARGEST_PASSAGE = 2 * MB

_DOCUMENT_LINE = lazy_regex(
    r'^(?:[ \t]*+[{\[]\s{0,99}+["{}\]]|(?:- )?(?:apiVersion|kind|items|metadata):)', re.MULTILINE
)
_OBJECT_KEY = lazy_regex(r'\b(?:apiVersion|metadata|[iI]tems|selfLink)"? ?:')
_KUBECTL_TEXT = lazy_regex(r"\s*+(?:Name: +\S+\n(?:Namespace|Roles|Labels):|(?:NAMESPACE|NAME|LAST SEEN)  +[A-Z]{3})")
_CURLED_VALUE = lazy_regex(r"[:-] [“”„‘\u201a]")
_LONGEST_PREAMBLE = 20
_DOCUMENT_SUFFIXES = (".json", ".yaml", ".yml")


def read_file(file: InputFile, placement: Placement, limits: Limits) -> Iterator[Record | Loss]:
    source = placement.source(file.path)
    match placement.treatment:
        case "skip":
            return
        case "pod" | "node" | "collector" | "attachment":
            yield from _log(source, file.blocks())
        case "frames" if FRAME_START.decode() in file.head or not file.has_text:
            yield from split_frames(file.blocks(), source)
        case "frames":  # some other logs.txt
            yield from _by_content(file, Placement(), limits)
        case "result":
            from analyzer.readers.troubleshoot.results import read_result

            yield from read_result(file, placement)
        case "time" | "version":
            yield from _facts(file, source, placement)
        case "list" | "objects" if _opens_with_document(file.head, expected=placement.treatment == "list"):
            yield from _objects(file, file.blocks(document=True), placement, limits)
        case "list" if not _KUBECTL_TEXT.match(file.head):  # the error that the command printed
            yield from _log(LogSource(file.path, "collector"), file.blocks())
        case "objects":
            yield from _log(source, file.blocks())
        case _:
            yield from _by_content(file, placement, limits)


def _log(source: LogSource, blocks: Iterable[bytes]) -> Iterator[LogBlock]:
    index = -1
    for index, block in enumerate(blocks):
        yield LogBlock(source, block, 0 if index else 1)
    if index < 0 and source.role == "pod":
        yield LogBlock(source, b"", 1)  # a silent program's log was collected all the same


def _facts(file: InputFile, source: LogSource, placement: Placement) -> Iterator[Record]:
    for block in _log(source, file.blocks()):
        text = block.data.decode(errors="replace")
        if placement.treatment == "time" and (time := capture_time(text)):
            yield CaptureTime(time)
        if version := server_version(text):
            yield BundleFact("server_version", version)
        yield block


def _opens_with_document(head: str, *, expected: bool = False) -> bool:
    """A few of kubectl's warnings may come first."""
    opening = _DOCUMENT_LINE.search(head)
    if opening is None or not (expected or _OBJECT_KEY.search(head)):
        return False
    preamble = head[: opening.start()]
    return preamble.count("\n") - preamble.count("\n#") <= _LONGEST_PREAMBLE


def _objects(file: InputFile, blocks: Iterable[bytes], placement: Placement, limits: Limits) -> Iterator[Record | Loss]:
    from analyzer.readers.listings import listing_by_path, listings_of_dump
    from analyzer.readers.object_files import ObjectFile

    reader = ObjectFile(placement.source(file.path), placement, limits)
    yield from reader.read(blocks)
    if not file.is_partial:
        yield from listing_by_path(reader.lists, placement)
    if dumped := list(listings_of_dump(reader.lists)):
        yield BundleFact("layout", "cluster-info dump")
        yield from dumped


def _by_content(file: InputFile, placement: Placement, limits: Limits) -> Iterator[Record | Loss]:
    is_structured = bool(_DOCUMENT_LINE.search(file.head) and _OBJECT_KEY.search(file.head))
    largest = limits.document_size if placement.treatment is not None and not is_structured else LARGEST_PASSAGE
    is_document = _opens_with_document(file.head) and not _is_json_log(file.head)
    blocks = file.blocks(document=is_document)
    start: list[bytes] = []
    size = 0
    for block in blocks:
        start.append(block)
        size += len(block)
        if size > largest:
            from analyzer.readers.text.large import opens_with_command, read_large_text

            if is_document and not opens_with_command(file.head):
                yield from _objects(file, chain(start, blocks), placement, limits)
            else:
                yield from read_large_text(chain(start, blocks), placement.source(file.path), limits)
            return
    text = b"".join(start)
    if is_structured and not _has_curled_quotes(file.head):
        yield from _small_structured(file, text, placement, limits)
    else:
        yield from _passage(file, text, placement, limits)


def _has_curled_quotes(head: str) -> bool:
    """An editor curls all quotes or none. The text reader straightens them."""
    return not head.isascii() and '"' not in head and bool(_CURLED_VALUE.search(head))


def _is_json_log(head: str) -> bool:
    """A record a line, and not an object a line, though some record mentions an object's keys."""
    first, newline, _ = head.lstrip().partition("\n")
    return bool(newline) and first.endswith("}") and not ('"metadata"' in first and '"kind"' in first)


def _small_structured(file: InputFile, text: bytes, placement: Placement, limits: Limits) -> Iterator[Record | Loss]:
    """Objects alone are read here. Anything else may be a transcript, in which the text reader finds the objects."""
    from analyzer.readers.listings import listings_of_dump
    from analyzer.readers.object_files import ObjectFile

    reader = ObjectFile(placement.source(file.path), placement, limits)
    records = list(reader.read([text]))
    dumped: list[Listing] = list(listings_of_dump(reader.lists))
    has_objects = any(isinstance(record, ObjectRecord) for record in records)
    if dumped:
        yield BundleFact("layout", "cluster-info dump")
        yield from dumped
    if dumped or (has_objects and (reader.is_clean or FRAME_START in text)):
        yield from records
        return
    is_one_document = file.location.endswith(_DOCUMENT_SUFFIXES) or text.startswith((b"{", b"apiVersion: v1\nitems:"))
    losses = [item for item in records if isinstance(item, Loss) and (is_one_document or item.kind == "limit")]
    if losses:
        yield from (record for record in records if isinstance(record, ObjectRecord))
        yield from losses
    yield from _passage(file, text, placement, limits)


def _passage(file: InputFile, text: bytes, placement: Placement, limits: Limits) -> Iterator[Record]:
    if not text.strip():
        return
    from analyzer.readers.text.passage import TextHint, TextReader
    from analyzer.readers.text.plain_runs import split_at_plain_runs

    is_whole = placement.treatment in ("table", "list") and not file.is_partial
    hint = TextHint(kind=placement.kind, namespace=placement.namespace, complete=is_whole)
    reader = TextReader(placement.source(file.path), limits, hint)
    for piece, line, is_plain in split_at_plain_runs(text):
        if is_plain:
            yield from reader.pass_on(piece, line, has_labels=False)
        else:
            yield from reader.decode(piece.decode(errors="replace"), line)

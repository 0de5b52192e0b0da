"""Splits YAML text into documents and list items by its indentation, then parses a batch of items at a time.

That places every object without a second parse, bounds the parser's memory, and confines damage to one item.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from analyzer.intake.limits import MB
from analyzer.lazy_regex import lazy_regex
from analyzer.readers.documents.pieces import Document, Piece
from analyzer.readers.documents.yaml_values import AliasBudget, YamlError, parse_fast, parse_yaml

_BATCH_SIZE = 1 * MB
_MARKER = lazy_regex(rb"(?:---|\.\.\.)(?:[ \t]++(?:#[^\n]*+)?)?(?=\n|\Z)")
_MARKER_LINE = lazy_regex(rb"\n" + _MARKER.pattern)
_PREAMBLE = lazy_regex(rb"(?:[ \t]*+(?:#[^\n]*+)?\n)*+")
_OPENING_KEY = lazy_regex(rb"(?:apiVersion|kind|metadata|items):")
_ITEMS_KEY = lazy_regex(rb"items:[ \t]*+\n")
_ITEMS_LINE = lazy_regex(rb"\nitems:[ \t]*+\n")
_FIRST_DASH = lazy_regex(rb"( {0,16})-[ \n]")
_UNINDENTED_KEY = lazy_regex(rb"\n[^\s#-]")
# Fields that are dropped after parsing in any case, and how far kubectl indents them, alone or in a list.
_BULKY_KEYS = {b"managedFields": (2, 4), b"openAPIV3Schema": (4, 6, 8)}


def split_yaml(text: bytes, most_aliases: int) -> Iterator[Document]:
    aliases = AliasBudget(most_aliases)
    for start, end in _document_spans(text):
        yield _list(text, start, end, aliases) or Document.single(_piece(text, start, end, aliases))


def _document_spans(text: bytes) -> Iterator[tuple[int, int]]:
    opening = _MARKER.match(text)
    start = opening.end() if opening else 0
    for marker in _MARKER_LINE.finditer(text, start):
        yield from _unmarked_spans(text, start, marker.start() + 1)
        start = marker.end()
    yield from _unmarked_spans(text, start, len(text))


def _unmarked_spans(text: bytes, start: int, end: int) -> Iterator[tuple[int, int]]:
    """The outputs of several commands in one file have no marker between them; the first key comes again."""
    if preamble := _PREAMBLE.match(text, start, end):
        start = preamble.end()
    if key := _OPENING_KEY.match(text, start, end):
        while (again := text.find(b"\n" + key[0], start, end)) >= 0:
            yield start, again + 1
            start = again + 1
    if text[start:end].strip():
        yield start, end


def _piece(text: bytes, start: int, end: int, aliases: AliasBudget) -> Piece:
    try:
        return Piece(start, end, parse_yaml(_without_bulk(text[start:end]), aliases))
    except YamlError as error:
        return Piece(start, end, broken=True, limit=error.limit)


def _without_bulk(text: bytes) -> bytes:
    """Cutting these out is many times faster than parsing them, and they are most of some bundles."""
    for key in _BULKY_KEYS:
        if key + b":\n" in text:
            text = _cut_blocks(text, key)
    return text


def _cut_blocks(text: bytes, key: bytes) -> bytes:
    kept = []
    position = 0
    while (found := text.find(b" " + key + b":\n", position)) >= 0:
        value = found + len(key) + 2
        kept.append(text[position:value])
        position = value
        indent = text[max(found - 16, 0) : found + 1].rpartition(b"\n")[2]
        if len(indent) in _BULKY_KEYS[key] and indent.isspace():
            sibling = re.compile(rb"\n {0,%d}+[^\s-]|\n {0,%d}+-" % (len(indent), len(indent) - 1)).search(text, value)
            position = sibling.start() if sibling else len(text)
    return b"".join([*kept, text[position:]])


def _list(text: bytes, start: int, end: int, aliases: AliasBudget) -> Document | None:
    """The document as a block sequence, bare or under `items`; None if it is neither."""
    key = None
    if not _FIRST_DASH.match(text, start, end):
        key = _ITEMS_KEY.match(text, start, end) or _ITEMS_LINE.search(text, start, end)
    first = key.end() if key else start
    dash = _FIRST_DASH.match(text, first, end)
    if dash is None:
        return None
    after = _UNINDENTED_KEY.search(text, first, end)
    last = after.start() + 1 if after else end
    envelope: Any = {}
    if key:
        try:
            envelope = parse_yaml(text[start : key.start()] + b"\n" + text[last:end], aliases) or {}
        except YamlError:
            envelope = {}
    if not isinstance(envelope, dict):
        envelope = {}
    if not str(envelope.get("kind", "List")).endswith("List"):
        return None
    dashes = re.compile(b"\n" + dash[1] + rb"-(?=[ \n])").finditer(text, first, last)
    pieces = list(_items(text, [first, *(found.start() + 1 for found in dashes), last], aliases))
    if key and not envelope and text[start : key.start()].strip():
        pieces.insert(0, Piece(start, key.start() + 1, broken=True))
    if last < end and not envelope:
        pieces.append(Piece(last, end, broken=True))
    # kubectl sorts keys, so `kind` follows the items: a list that ends without it was cut.
    cut = last == end and "apiVersion" in envelope and "kind" not in envelope
    return Document(start, end, pieces, envelope, cut)


def _items(text: bytes, bounds: list[int], aliases: AliasBudget) -> Iterator[Piece]:
    spans = list(pairwise(bounds))
    if _has_alias_across_items(text, bounds):
        whole = _piece(text, bounds[0], bounds[-1], aliases)
        if whole.limit:
            yield whole
            return
        if isinstance(whole.value, list) and len(whole.value) == len(spans):
            yield from (Piece(*span, value) for span, value in zip(spans, whole.value, strict=True))
            return
    batch: list[tuple[int, int]] = []
    for span in spans:
        batch.append(span)
        if span[1] - batch[0][0] >= _BATCH_SIZE or span is spans[-1]:
            yield from _batch(text, batch, aliases)
            batch = []


def _has_alias_across_items(text: bytes, bounds: list[int]) -> bool:
    start, end = bounds[0], bounds[-1]
    if len(bounds) < 3 or text.find(b" &", start, end) < 0:
        return False
    anchors = set(re.compile(rb" &(?<=[:-] &)([\w-]+)").findall(text, start, end))
    return bool(anchors) and not anchors.isdisjoint(re.compile(rb"\*([\w-]+)").findall(text, start, end))


def _batch(text: bytes, spans: list[tuple[int, int]], aliases: AliasBudget) -> Iterator[Piece]:
    try:
        values = parse_fast(_without_bulk(text[spans[0][0] : spans[-1][1]]))
    except YamlError:
        values = None
    if isinstance(values, list) and len(values) == len(spans):
        yield from (Piece(*span, value) for span, value in zip(spans, values, strict=True))
        return
    for span in spans:
        piece = _piece(text, *span, aliases)
        if isinstance(piece.value, list) and len(piece.value) == 1:
            piece.value = piece.value[0]
        else:
            piece.broken = True
        yield piece

"""Splits JSON text into documents and list items. It may be several documents with other text between them."""

from __future__ import annotations

from collections.abc import Iterator

import msgspec

from analyzer.lazy_regex import lazy_regex
from analyzer.readers.documents.pieces import Document, Piece
from analyzer.readers.records import Json

_INVALID = (msgspec.MsgspecError, RecursionError, ValueError)
_OUTLINE = msgspec.json.Decoder(dict[str, msgspec.Raw] | list[msgspec.Raw])
_RAW_ITEMS = msgspec.json.Decoder(list[msgspec.Raw] | None)

_VISIBLE = lazy_regex(rb"\S")
_NEXT_OPENING = lazy_regex(rb"\n[{\[]")
_NEXT_BRACKET_LINE = lazy_regex(rb"\n[{}\[\]]")
_ITEMS_OPENING = lazy_regex(rb'\A\[|"[iI]tems": ?\[')
_LIST_KIND = lazy_regex(rb'"kind": ?"(\w{0,100}List)"')
_FIRST_ITEM = lazy_regex(rb"\n([ \t]*)\{\n")
_TOKEN = lazy_regex(rb'"(?:[^"\\\n]++|\\.)*+"?|[{}\]]')


def split_json(text: bytes) -> Iterator[Document]:
    if whole := _parse(text, 0, len(text)):
        yield whole
        return
    end = 0
    while visible := _VISIBLE.search(text, end):
        start = visible.start()
        if visible[0] in b"{[":
            end = _document_end(text, start)
            yield _parse(text, start, end) or _salvage(text, start, end)
        else:
            following = _NEXT_OPENING.search(text, start)
            end = following.start() if following else len(text)
            yield Document.single(Piece(start, end, broken=True))


def _document_end(text: bytes, start: int) -> int:
    """A document is one line, or is indented so that only its own brackets stand in the first column."""
    line_end = text.find(b"\n", start)
    if line_end < 0:
        return len(text)
    if text[start : min(line_end, start + 80)].strip() not in (b"{", b"[", b"[{"):
        return line_end
    bracket = _NEXT_BRACKET_LINE.search(text, start)
    if bracket is None:
        return len(text)
    return bracket.end() if bracket[0] in (b"\n}", b"\n]") else bracket.start()


def _parse(text: bytes, start: int, end: int) -> Document | None:
    try:
        outline = _OUTLINE.decode(memoryview(text)[start:end])
        envelope: Json = {}
        if isinstance(outline, list):
            items = outline
        else:
            raw_items = outline.pop("items" if "items" in outline else "Items", None)
            if raw_items is None or not bytes(outline.get("kind", b'List"')).endswith(b'List"'):
                return Document.single(_piece(text, text.index(b"{", start), text.rindex(b"}", start, end) + 1))
            envelope = {key: msgspec.json.decode(value) for key, value in outline.items()}
            items = _RAW_ITEMS.decode(raw_items) or []
    except _INVALID:
        return None
    pieces = []
    position = start
    for item in items:
        position = text.index(memoryview(item), position)
        pieces.append(_piece(text, position, position + len(item)))
        position += len(item)
    return Document(start, end, pieces, envelope)


def _piece(text: bytes, start: int, end: int) -> Piece:
    try:
        return Piece(start, end, msgspec.json.decode(memoryview(text)[start:end]))
    except _INVALID:
        return Piece(start, end, broken=True)


def _salvage(text: bytes, start: int, end: int) -> Document:
    """The sound items of a list that is cut or broken."""
    opening = _ITEMS_OPENING.search(text[start : min(end, start + 1024)])
    preamble = text[start : start + opening.start()] if opening else b""
    if opening is None or preamble.count(b"{") - preamble.count(b"}") > 1:
        return Document.single(Piece(start, end, broken=True))
    first = start + opening.end()
    indented = _FIRST_ITEM.match(text, first, end)
    spans = _indented_items(text, first, end, indented[1]) if indented else _bracketed_items(text, first, end)
    pieces = [_piece(text, *span) for span in spans]
    if not pieces:
        return Document.single(Piece(start, end, broken=True))
    kind = _LIST_KIND.search(preamble)
    return Document(start, end, pieces, {"kind": kind[1].decode()} if kind else {}, cut=True)


def _indented_items(text: bytes, position: int, end: int, indent: bytes) -> Iterator[tuple[int, int]]:
    """Indentation still parts the items where quotes or brackets are broken."""
    opening, closing = b"\n" + indent + b"{", b"\n" + indent + b"}"
    start = text.find(opening, position, end)
    while start >= 0:
        following = text.find(opening, start + 1, end)
        limit = following if following >= 0 else end
        closed = text.find(closing, start, limit)
        yield start + len(opening) - 1, closed + len(closing) if closed >= 0 else limit
        start = following


def _bracketed_items(text: bytes, position: int, end: int) -> Iterator[tuple[int, int]]:
    depth = start = 0
    for token in _TOKEN.finditer(text, position, end):
        if token[0] == b"{":
            start = start if depth else token.start()
            depth += 1
        elif token[0] == b"}" and depth:
            depth -= 1
            if not depth:
                yield start, token.end()
        elif token[0] == b"]" and not depth:
            return
    if depth:
        yield start, end

"""Decodes a line without the decoder, when it differs from an earlier one only in its ids."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass
from struct import Struct

from analyzer.lazy_regex import lazy_regex
from analyzer.matching.readings import Reading
from analyzer.matching.templates import ids_in, ids_like, template_of
from analyzer.readers.records import Line

_ALPHANUMERIC = bytes(code for code in range(128) if chr(code).isalnum())
SKELETON = bytes.maketrans(_ALPHANUMERIC, b"0" * len(_ALPHANUMERIC))

LONGEST_SHAPED = 4096
_MOST_IDS = 40
# Here the digits say how to decode the rest: an escape, an entity, a colour or a level.
_SYNTAX = lazy_regex(rb'(?<=[\\#])|(?<=[\[;])\d+[;m]|(?<=":)[1-6]0\b|(?<=": )[1-6]0\b')


@dataclass(slots=True)
class Shape:
    """The lines that have the same bytes around ids of the same kinds and lengths. They share one template."""

    reading: Reading  # of the first of them
    template: str
    _around_ids: Callable[[bytes], tuple[bytes, ...]]
    _expected: tuple[bytes, ...]
    _ids: Callable[[bytes], tuple[bytes, ...]]
    _are_ids: Callable[[bytes], object]
    _text: str

    def text_of(self, body: bytes) -> str | None:
        """The decoded text, if `body`, which has this shape's skeleton, is of this shape."""
        if self._around_ids(body) != self._expected or not self._are_ids(ids := b"|".join(self._ids(body))):
            return None
        return self._text.format(*ids.decode().split("|"))


def learn_shape(body: bytes, reading: Reading, decode: Callable[[bytes], Line]) -> Shape | None:
    """`body` is a line without its time, and `decode` decodes another in its place. None if ids affect decoding."""
    text = reading.text
    places: dict[tuple[int, int], tuple[int, int, str]] = {}
    limit = len(body)
    for start, end, kind in reversed(ids_in(text)[:_MOST_IDS]):
        value = text[start:end].encode()
        # The fields of a JSON line change places when it is decoded.
        found = body.rfind(value, 0, limit) if value in body[:limit] else body.rfind(value)
        if found >= 0 and not _SYNTAX.match(body, found):
            places[found, found + len(value)], limit = (start, end, kind), found
    spans = sorted(places)
    gaps = [start - end for (_, end), (start, _) in zip([(0, 0), *spans], [*spans, (len(body), 0)], strict=True)]
    if not spans or min(gaps) < 0:
        return None
    layout = "".join(f"{gap}{{0}}{end - start}{{1}}" for gap, (start, end) in zip(gaps, spans, strict=False))
    around, ids = (Struct(f"{layout}{gaps[-1]}{{0}}".format(*codes)).unpack for codes in ("sx", "xs"))
    form = _with_fields(text, [places[span][:2] for span in spans])
    # Other ids in every place must come out where they are expected, and change nothing else.
    others = [re.sub(rb"\w", b"%d" % (1 + number % 9), value) for number, value in enumerate(ids(body))]
    trial = decode(b"".join(part + other for part, other in zip(around(body), [*others, b""], strict=True)))
    expected = form.format(*map(bytes.decode, others)), reading.level, reading.node, reading.unit, reading.is_timed
    if (trial.text, trial.level, trial.node, trial.unit, trial.time is not None) != expected:
        return None
    are_ids = ids_like(tuple(places[span][2] for span in spans)).fullmatch
    return Shape(reading, template_of(text), around, around(body), ids, are_ids, form)


def _with_fields(text: str, spans: list[tuple[int, int]]) -> str:
    """For `str.format`, with the number of each span in its place."""
    parts, position = [], 0
    for number, (start, end) in sorted(enumerate(spans), key=lambda entry: entry[1]):
        parts += [text[position:start].replace("{", "{{").replace("}", "}}"), f"{{{number}}}"]
        position = end
    return "".join([*parts, text[position:].replace("{", "{{").replace("}", "}}")])

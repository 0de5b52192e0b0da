"""Checks that a decoded text is to be found in the lines that it cites."""

import re

from analyzer.readers.text.escapes import plain_characters, plain_links, strip_colours, unescape
from analyzer.readers.text.prefixes import unframe

WORD = re.compile(r"[^\W_]+")


def is_quoted_from(text, raw_lines):
    """Every word of `text` stands in `raw_lines`, once they are joined, unframed and unescaped.

    It goes word by word because the fields of a JSON line change places.
    """
    views, lines = [], list(raw_lines)
    for _ in range(4):
        joined = strip_colours("".join(lines))
        views += [joined, plain_links(plain_characters(unescape(joined)))]
        lines = [unframe(line.rstrip("\r").lstrip("> "))[0] for line in lines]
    letters = ["".join(WORD.findall(view)) for view in views]
    return all(any(word in view for view in letters) for word in WORD.findall(text))

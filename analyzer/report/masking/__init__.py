"""The one step that makes a report safe to share, whatever its format."""

from __future__ import annotations

import re
from collections.abc import Iterator
from enum import Enum
from functools import cache
from typing import Any, Literal, TypeVar, cast, get_args, get_origin

from msgspec import Struct, structs

from analyzer.diagnosis.model import Evidence, NodeSummary, Subject
from analyzer.report.masking.secrets import MASK, find_secrets
from analyzer.report.masking.spans import Span, merged, rewrite

T = TypeVar("T")

# Coloured loggers put these between a key and its value, where they would hide a secret.
_COLOUR = re.compile(r"\x1b\[[0-9;]{0,40}m")
# Rules write these fields, and a pseudonym would only break them.
_RULE_FIELDS = frozenset({"cause", "references"})
_MOST_REPEATED_SECRETS = 500
_PIECE = re.compile(r"[A-Za-z0-9]{8,}")


def mask(value: T, *, anonymize: bool = False) -> T:
    """A copy of a struct, list, dict or string with the secrets in all its strings masked.

    `anonymize` also replaces addresses, hosts, e-mail addresses and account ids with pseudonyms.
    """
    return cast(T, _Masker(value, anonymize).copy(value))


def mask_text(text: str) -> str:
    return mask(text)


class _Masker:
    def __init__(self, root: object, anonymize: bool) -> None:
        parts = list(_walk(root))
        texts = dict.fromkeys(_whole_text(part) for part in parts if isinstance(part, str | Evidence))
        self._secrets = {text: find_secrets(text) for text in texts}
        # A rule may have copied a secret into a title, away from the key that gave it away.
        values = dict.fromkeys(text[start:end] for text, spans in self._secrets.items() for start, end, _ in spans)
        # A template keeps the parts of a secret that do not look like ids, without the shape that gave it away.
        values |= dict.fromkeys(piece for value in values for piece in _PIECE.findall(value) if piece != value)
        names = {name for part in parts if isinstance(part, Subject) for name in (part.name, part.namespace)}
        self._repeated = [value for value in values if _is_distinctive(value) and value not in names]
        del self._repeated[_MOST_REPEATED_SECRETS:]
        self._pseudonyms = None
        if anonymize:
            from analyzer.report.masking.pseudonyms import Pseudonyms

            nodes = [part.name for part in parts if isinstance(part, NodeSummary | Subject) and _is_node(part)]
            self._pseudonyms = Pseudonyms(texts, nodes)

    def copy(self, value: Any, *, anonymize: bool = True) -> Any:
        if isinstance(value, Enum):
            return value
        if isinstance(value, str):
            text = _whole_text(value)
            return rewrite(text, self._spans(text, anonymize), 0, len(text))
        if isinstance(value, Evidence):
            return self._copy_evidence(value)
        if isinstance(value, Struct):
            fields = {
                name: self.copy(getattr(value, name), anonymize=name not in _RULE_FIELDS)
                for name in _free_fields(type(value))
            }
            return structs.replace(value, **fields)
        if isinstance(value, dict):
            return {self.copy(key): self.copy(item) for key, item in value.items()}
        if isinstance(value, list | tuple | set | frozenset):
            return type(value)(self.copy(item, anonymize=anonymize) for item in value)
        return value

    def _copy_evidence(self, evidence: Evidence) -> Evidence:
        """Masks a quotation and its context as one text, since a secret and its key may be on different lines."""
        whole = _whole_text(evidence)
        spans = self._spans(whole, anonymize=True)
        lines, start, match = [], 0, ""
        for position, line in enumerate(_lines(evidence)):
            lines.append(rewrite(whole, spans, start, start + len(line)))
            if position == len(evidence.before):
                recognised = _whole_text(evidence.match)
                if (offset := line.find(recognised)) >= 0:
                    match = rewrite(whole, spans, start + offset, start + offset + len(recognised))
            start += len(line) + 1
        middle = len(evidence.before)
        return structs.replace(
            evidence,
            file=self.copy(evidence.file),
            before=lines[:middle],
            text=lines[middle],
            match=match,
            after=lines[middle + 1 :],
        )

    def _spans(self, text: str, anonymize: bool) -> list[Span]:
        spans = list(self._secrets[text])
        for secret in self._repeated:
            if secret in text:
                spans += [Span(*found.span(), MASK) for found in re.finditer(re.escape(secret), text)]
        if self._pseudonyms and anonymize:
            # With its password in place, `user:password@host` would pass for an e-mail address.
            blanks = [span._replace(replacement=" " * (span.end - span.start)) for span in merged(spans)]
            spans += self._pseudonyms.find(rewrite(text, blanks, 0, len(text)))
        return merged(spans)


def _walk(value: object) -> Iterator[object]:
    yield value
    if isinstance(value, Evidence):
        yield value.file
    elif isinstance(value, Struct):
        for name in _free_fields(type(value)):
            yield from _walk(getattr(value, name))
    elif isinstance(value, dict | list | tuple | set | frozenset):
        for item in value.items() if isinstance(value, dict) else value:
            yield from _walk(item)


@cache
def _free_fields(struct: type[Struct]) -> list[str]:
    """The fields that are not limited to a fixed set of words."""
    return [
        field.name
        for field in structs.fields(struct)
        if all(get_origin(option) is not Literal for option in (field.type, *get_args(field.type)))
    ]


def _lines(evidence: Evidence) -> list[str]:
    return [_COLOUR.sub("", line) for line in (*evidence.before, evidence.text, *evidence.after)]


def _whole_text(part: str | Evidence) -> str:
    return _COLOUR.sub("", part) if isinstance(part, str) else "\n".join(_lines(part))


def _is_node(part: NodeSummary | Subject) -> bool:
    return isinstance(part, NodeSummary) or part.kind == "Node"


def _is_distinctive(secret: str) -> bool:
    """A password such as `postgres` is also a word that the diagnosis needs."""
    is_no_word = any(map(str.isdigit, secret)) or (len(secret) >= 16 and secret[1:] != secret[1:].lower())
    return 8 <= len(secret) <= 400 and is_no_word and any(map(str.isalpha, secret))

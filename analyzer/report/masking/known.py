"""The values that an input shows to be secret, so that they are masked also where nothing gives them away."""

from __future__ import annotations

import base64
import json
import re
from collections.abc import Iterable, Iterator
from typing import TypeVar

from analyzer.cluster.objects import WORKLOAD_KINDS, mapping_at
from analyzer.cluster.state import Cluster
from analyzer.lazy_regex import lazy_regex
from analyzer.readers.records import Json, LogBlock, Passage
from analyzer.report.masking.assignments import holds_secret, is_placeholder
from analyzer.report.masking.objects import named_values, secret_entries
from analyzer.report.masking.secrets import find_secrets
from analyzer.report.masking.transcripts import find_printed, places

T = TypeVar("T")

# A Secret also holds addresses and user names, and the errors that quote them are the diagnosis.
_PLAIN_KEY = lazy_regex(
    r"(?i)(?:host|hostname|hosts|server|servers|brokers|addr|address|endpoint|ur[il]|dsn|port|user|username|login"
    r"|name|namespace|database|db|schema|bucket|region|mode|type|provider|path|email|domain|issuer|driver|level)$"
)
_COMMON_WORDS = lazy_regex(
    r"(?i)pass(?:word|wd)?|secrets?|default|postgres(?:ql)?|mariadb|mongo(?:db)?|rabbitmq|elastic|grafana|keycloak"
    r"|oracle|cassandra|airflow|(?:minio)?admin|administrator|example|(?:en|dis)abled|required?|optional|external"
    r"|internal|kubernetes|anonymous|bearer|unknown|invalid|expired|missing|database|\d{1,7}"
)
_CLUES = "pass pwd secret token credential _key apikey api-key cookie stringdata @ --from-literal ].value"
_ANY_CLUE = lazy_regex("|".join(map(re.escape, _CLUES.split())))
_ASSIGNS = lazy_regex(r"""@(?!sha\d)\w|\]?[\w.-]++\\?["']?(?:[ \t]*+[=:]|,?\r?\n)|[\w-]++ (?=\S{0,40}\d)""")
_KINDS_WITHOUT_SECRETS = frozenset(
    {"Event", "Node", "Endpoints", "EndpointSlice", "Lease", "CustomResourceDefinition", "ClusterRole", "Role"}
)
_SHORTEST = 6
_LONGEST = 4000
_LOOSE_LOGS_READ = 8 << 20
_MOST_WINDOWS = 2000
_WIDEST_WINDOW = 1500
_LONGEST_LEAD = 60  # of a secret before its clue, as in `password@host`


class Secrets:
    """Collects secret values. They never leave it but as masks."""

    def __init__(self) -> None:
        self._values: dict[str, bool] = {}  # True: masked everywhere; False: only where it stands alone
        self._entries: set[tuple[str, str]] = set()
        self._names: set[str] = set()
        self._read: set[tuple[str, str]] = set()
        self._windows: set[str] = set()
        self._hunted: list[str] | None = None

    def watching(self, records: Iterable[T]) -> Iterator[T]:
        """Passes records on, and learns from the texts among them, and from the first megabytes of loose logs."""
        left = _LOOSE_LOGS_READ
        for record in records:
            if isinstance(record, Passage):
                self.learn_text("\n".join(record.raw))
            elif left > 0 and isinstance(record, LogBlock) and record.source.role == "unknown":
                self.learn_text(record.data.decode(errors="replace"))
                left -= len(record.data)
            yield record

    def learn_cluster(self, cluster: Cluster) -> None:
        self._names.update(name for ref in cluster.objects for name in (ref.name, ref.namespace))
        for obj in (*cluster.objects.values(), *cluster.manifests):
            for body in [view.body for view in obj.views] or [obj.body]:
                self.learn_object(obj.kind, body)

    def learn_object(self, kind: str, body: Json) -> None:
        if kind == "Secret":
            for key, value in secret_entries(body):
                self._add(value, everywhere=not _PLAIN_KEY.search(key) or _is_encoded(body, key, value))
                if (key, value) not in self._entries:
                    self._entries.add((key, value))
                    self.learn_text(value)
        elif kind not in _KINDS_WITHOUT_SECRETS:
            for pair in named_values(_settings_of(kind, body)):
                if pair not in self._read:
                    self._read.add(pair)
                    self.learn_value(*pair)

    def learn_value(self, name: str, value: str) -> None:
        if holds_secret(name, value):
            self._add(value, everywhere=True)
        elif len(value) > 2 * _SHORTEST and _ANY_CLUE.search(value.lower()):
            self._learn_assigned(value)

    def learn_text(self, text: str) -> None:
        for start, end in find_printed(text):
            command = text[text.rfind("\n", 0, max(start - 1, 0)) + 1 : start].lower()
            self._add(text[start:end], everywhere=is_distinctive(text[start:end]) or "pass" in command)
        self._learn_assigned(text)

    def _learn_assigned(self, text: str) -> None:
        for window in _windows(text):
            for start, end, _ in () if window in self._windows else find_secrets(window):
                self._add(window[start:end], everywhere=is_distinctive(window[start:end]))
            self._windows.add(window)

    def within(self, text: str) -> list[str]:
        """The spellings of secrets that the text holds, but for those that are also ordinary words."""
        if self._hunted is None:
            words = self._names | {word for name in self._names for word in name.split("-")}
            values = (value for value, everywhere in self._values.items() if everywhere and len(value) >= _SHORTEST)
            rare = (value for value in values if value not in words and not _COMMON_WORDS.fullmatch(value))
            self._hunted = list(dict.fromkeys(spelling for value in rare for spelling in _spellings(value)))
        return [spelling for spelling in self._hunted if spelling in text]

    def stands_for_one(self, key: str, value: str) -> bool:
        """Whether a line that holds only this key, or none, and this value shows a secret, however ordinary a word."""
        return (key, value) in self._entries or (key in ("", "value") and value in self._values)

    def _add(self, value: str, *, everywhere: bool) -> None:
        value = value.strip()
        if len(value) <= _LONGEST and not is_placeholder(value):
            self._values[value] = everywhere or self._values.get(value, False)
            self._hunted = None


def is_distinctive(secret: str) -> bool:
    """A password such as `postgres` is also a word that the diagnosis needs."""
    is_no_word = any(map(str.isdigit, secret)) or (len(secret) >= 16 and secret[1:] != secret[1:].lower())
    return 8 <= len(secret) <= 400 and is_no_word and any(map(str.isalpha, secret))


def _is_encoded(secret: Json, key: str, value: str) -> bool:
    return mapping_at(secret, "data").get(key) == value


def _settings_of(kind: str, body: Json) -> object:
    """The part of an object in which people write values. Most of a large cluster is pods, so theirs is kept small."""
    if kind != "Pod" and kind not in WORKLOAD_KINDS:
        return [body.get("spec"), body.get("data")]
    spec = mapping_at(body, "spec", "jobTemplate", "spec") or mapping_at(body, "spec")
    spec = mapping_at(spec, "template", "spec") or spec
    containers = [c for key in ("initContainers", "containers") if isinstance(spec.get(key), list) for c in spec[key]]
    return [c.get(key) for c in containers if isinstance(c, dict) for key in ("env", "args", "command")]


def _windows(text: str) -> list[str]:
    """The few lines around each word that may introduce a secret. The patterns are too slow for a whole input."""
    lowered = text.lower()
    if len(lowered) != len(text):
        lowered = "".join(character.lower()[0] for character in text)
    windows: dict[str, str] = {}
    for clue in _CLUES.split():
        for place in places(lowered, clue):
            if len(windows) < _MOST_WINDOWS and _ASSIGNS.match(text, place):
                start = max(text.rfind("\n", max(place - _WIDEST_WINDOW, 0), place) + 1, place - _WIDEST_WINDOW)
                lines = text[start : place + _WIDEST_WINDOW].split("\n", 30)
                window = "\n".join(lines[: 30 if clue == "stringdata" else 1 + _continues(lines[0])])
                # A log repeats itself, but for the time at the start of each line.
                windows.setdefault(window[max(place - start - _LONGEST_LEAD, 0) :], window)
    return list(windows.values())


def _continues(line: str) -> bool:
    return re.search(r"""(?:name"?: ?\S++|--[\w-]++["',\\ ]*+|[|>]-?)\r?$""", line[-150:]) is not None


def _spellings(value: str) -> Iterator[str]:
    yield value
    yield json.dumps(value)[1:-1]
    yield base64.b64encode(value.encode(errors="replace")).decode()

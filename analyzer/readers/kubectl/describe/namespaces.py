"""A Namespace, and the quotas and accounts in it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from analyzer.readers.kubectl.describe.common import read_phase
from analyzer.readers.kubectl.describe.draft import Draft
from analyzer.readers.kubectl.describe.entries import Entry
from analyzer.readers.kubectl.values import known, timestamp


def namespace(root: Entry, draft: Draft) -> None:
    read_phase(root, draft)
    for entry in section.children if (section := root.get("Conditions")) else ():
        # Type, status, a time of six words, reason and message.
        words = entry.text.split(None, 9)
        if len(words) >= 9 and words[1] in ("True", "False", "Unknown"):
            entry.used = True
            changed = timestamp(" ".join(words[2:8]))
            fields = known(type=words[0], status=words[1], lastTransitionTime=changed, reason=words[8])
            draft.map("status").append("conditions", fields | known(message="".join(words[9:])), entry)


def quota(root: Entry, draft: Draft) -> None:
    _read_quota_rows(root.descendants(), draft)


def quotas_in(root: Entry) -> Iterator[tuple[str, Draft]]:
    """The names and fields of the ResourceQuotas that a Namespace's description includes."""
    blocks: list[list[Entry]] = []
    for section in root.children:
        for entry in section.descendants() if section.text == "Resource Quotas" else ():
            if entry.key == "Name":
                blocks.append([])
            if blocks:
                blocks[-1].append(entry)
    for block in blocks:
        draft = Draft({}, (), {(): (block[0].first, block[-1].end)})
        _read_quota_rows(block, draft)
        yield block[0].value, draft


def _read_quota_rows(entries: Iterable[Entry], draft: Draft) -> None:
    for entry in entries:
        words = entry.text.split()
        if not entry.key and len(words) == 3 and words[1][0].isdigit() and words[2][0].isdigit():
            resource, used, hard = words
            draft.map("spec").map("hard").put(resource, hard, entry)
            draft.map("status").map("hard").put(resource, hard, entry)
            draft.map("status").map("used").put(resource, used, entry)


def service_account(root: Entry, draft: Draft) -> None:
    for key, field in (("Image pull secrets", "imagePullSecrets"), ("Mountable secrets", "secrets")):
        if entry := root.find(key):
            # Not marked as used, since a name may be followed by "(not found)".
            texts = [entry.value, *(child.text for child in entry.children)]
            draft.put(field, [{"name": text.split()[0]} for text in texts if text and text != "<none>"], entry)

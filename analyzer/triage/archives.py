"""Finds and reads the runs inside an archive, which can only be read from its start."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from analyzer.intake.errors import InputError
from analyzer.intake.files import InputFile, Loss
from analyzer.intake.limits import Limits
from analyzer.triage.globs import run_of
from analyzer.triage.jobs import Member, Result, Search, Source
from analyzer.triage.sources import files_of, label_of


def search(job: Search, limits: Limits) -> Result:
    spans: dict[str, tuple[int, int]] = {}
    problem, count, label = "", 0, label_of(job.source)
    try:
        for item in files_of(job.source, limits):
            path = item.file if isinstance(item, Loss) else item.path
            start, count = count, count + isinstance(item, InputFile)
            is_whole_lost = isinstance(item, Loss) and path == label
            if not is_whole_lost and (run := run_of(path, job.glob)):
                spans[run] = spans.get(run, (start,))[0], count
            elif isinstance(item, Loss) and (is_whole_lost or is_archive_name(path) or item.kind == "limit"):
                problem = problem or f"runs may be missing: {item.file} {item.what}. {item.remedy}".rstrip()
    except InputError as error:
        problem = str(error)
    return Result(members=[Member(run, *span) for run, span in spans.items()], problem=problem)


def is_archive_name(path: str) -> bool:
    name = path.lower()
    return name.endswith((".zip", ".tar", ".tgz", ".tbz2", ".txz", ".tzst")) or name.rpartition(".")[0].endswith(".tar")


class Cursor:
    """A place in an archive. A worker gets runs in the archive's order, so it reads the archive once for them all."""

    def __init__(self, source: Source, limits: Limits) -> None:
        self._source = source
        self._items = files_of(source, limits)
        self._passed = 0
        self._ahead: InputFile | None = None
        self._losses: list[Loss] = []  # since the last file that was passed; they may belong to the next run

    def can_reach(self, source: Source, member: Member) -> bool:
        return source == self._source and self._passed <= member.start

    def read(self, member: Member) -> Iterator[InputFile | Loss]:
        """The run's files, named as if it had been unpacked and given alone."""
        while True:
            self._look_ahead()
            if self._passed >= member.start:
                yield from filter(None, (self._own_loss(loss, member) for loss in self._losses))
            if self._ahead is None or self._passed >= member.end:
                return
            file, self._ahead, self._losses = self._ahead, None, []
            self._passed += 1
            if name := _name_within(file.path, member):
                depth = file.path.count("/") - member.path.count("/") + 1
                file.path, file.location = name, "/".join(file.location.split("/")[-depth:])
                yield file

    def _look_ahead(self) -> None:
        while self._ahead is None and (item := next(self._items, None)) is not None:
            if isinstance(item, Loss):
                self._losses.append(item)
            else:
                self._ahead = item

    def _own_loss(self, loss: Loss, member: Member) -> Loss | None:
        if name := _name_within(loss.file, member):
            return replace(loss, file=name)
        is_around = loss.file == label_of(self._source) or member.path.startswith(f"{loss.file}/")
        return loss if is_around and self._passed > member.start else None


def _name_within(path: str, member: Member) -> str | None:
    if path == member.path:
        return path.rpartition("/")[2]
    return path[len(member.path) + 1 :] if path.startswith(f"{member.path}/") else None

"""Opens whatever a stream holds, layer by layer, down to text files. Content decides, never the name."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from typing import NamedTuple

from analyzer.intake.budget import Budget
from analyzer.intake.compression import Codec, codec_of, inflate
from analyzer.intake.encoding import (
    MAIL_HEADERS_SIZE,
    SAMPLE_SIZE,
    describe_binary,
    encoding_of,
    is_encoded_mail,
    is_irrelevant,
)
from analyzer.intake.files import InputFile, Loss
from analyzer.intake.limits import MB, Limits
from analyzer.intake.members import Damage, Member
from analyzer.intake.prefetch import prefetch
from analyzer.intake.stand_ins import stand_in
from analyzer.intake.streams import Stream, StreamError
from analyzer.intake.tar import is_tar, read_tar
from analyzer.intake.zip import is_zip, read_zip
from analyzer.lazy_regex import lazy_regex

_WORTH_A_THREAD = 2 * MB
_LONGEST_NAME = 1024
_MOST_DAMAGE_NOTES = 20
_COMPRESSION_SUFFIX = lazy_regex(r"\.(?:gz|xz|bz2|zst)$")
_UNPRINTABLE = lazy_regex(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")
_COPY_AGAIN = "Copy or collect it again."


class Place(NamedTuple):
    """Where a stream was found."""

    path: str
    location: str
    member_prefix: str  # what its members' paths start with, if it is an archive
    size: int = 0
    mtime: float = 0.0
    depth: int = 0


def printable(name: str) -> str:
    return name if name.isprintable() else _UNPRINTABLE.sub("\ufffd", name)


class Unpacker:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._uses: Counter[int] = Counter()  # by the hash of a path, as the paths of a large bundle take much memory
        self.budget = Budget(limits)

    def unpack_source(self, source: Stream, place: Place) -> Iterator[InputFile | Loss]:
        """Everything in a file on disk, or on stdin."""
        self.budget.start(source)
        self.budget.count_member()
        if not self.budget.spent:
            is_packed = codec_of(source) or is_zip(source)
            yield from self._unpack(source if is_packed else Stream(self.budget.meter(source)), place)
        if failure := self.budget.spent or source.failure:
            yield self._loss(place, failure)

    def _unpack(self, stream: Stream, place: Place) -> Iterator[InputFile | Loss]:
        codec = codec_of(stream)
        entries = None if codec else self._entries(stream)
        if not (codec or entries):
            yield from self._file(stream, place)
        elif place.depth >= self._limits.nesting:
            yield self._loss(place, StreamError(f"is packed deeper than {self._limits.describe('nesting')}", "nesting"))
        elif codec:
            yield from self._compressed(stream, codec, place)
        elif entries:
            yield from self._archive(entries, stream, place)

    def _entries(self, stream: Stream) -> Iterator[Member | Damage] | None:
        """None if the stream is no archive."""
        if is_zip(stream):
            return read_zip(stream)
        if is_tar(stream):
            return read_tar(stream)
        if is_encoded_mail(stream.peek(MAIL_HEADERS_SIZE)):
            from analyzer.intake.mail import read_mail

            return read_mail(stream, self._limits.document_size)
        return None

    def _compressed(self, stream: Stream, codec: Codec, place: Place) -> Iterator[InputFile | Loss]:
        pieces = inflate(stream, codec)
        threaded = place.depth == 0 and place.size >= _WORTH_A_THREAD
        location = _COMPRESSION_SUFFIX.sub("", place.location)
        with closing(prefetch(pieces) if threaded else pieces) as chunks:
            content = Stream(self.budget.meter(chunks, stream))
            # A compressed tar is one level of nesting, not two.
            depth = place.depth if is_tar(content) else place.depth + 1
            said_cut = False
            for item in self._unpack(content, place._replace(location=location, depth=depth)):
                said_cut = isinstance(item, Loss) and item.file == place.path and item.what.startswith("is cut short")
                yield item
        failure = content.failure
        if failure and not (self.budget.spent or stream.failure or (said_cut and failure.what == "is cut short")):
            yield self._loss(place, failure)

    def _archive(self, entries: Iterator[Member | Damage], stream: Stream, place: Place) -> Iterator[InputFile | Loss]:
        zipped = is_zip(stream)
        damage_notes = 0
        for entry in entries:
            self.budget.count_member()
            if self.budget.spent:
                return
            if isinstance(entry, Member):
                yield from self._member(entry, place, stream if zipped else None)
            elif not (stream.failure and stream.failure.limit):
                damage_notes += 1
                if damage_notes <= _MOST_DAMAGE_NOTES:
                    yield self._damage(entry, place)
            if self.budget.spent:
                return
        if damage_notes > _MOST_DAMAGE_NOTES:
            yield self._damage(Damage(f"is damaged in {damage_notes - _MOST_DAMAGE_NOTES} more places"), place)

    def _member(self, member: Member, archive: Place, zipped: Stream | None) -> Iterator[InputFile | Loss]:
        parts = printable(member.name[-_LONGEST_NAME:]).replace("\\", "/").split("/")
        name = "/".join([part for part in parts if part not in ("", ".")]) or "(unnamed)"
        if member.obstacle:
            yield Loss(archive.member_prefix + name, member.obstacle, member.remedy)
        if member.content is None:
            return
        path = self._unique(archive.member_prefix + name)
        place = Place(path, f"{archive.location}/{name}", f"{path}/", member.size, member.mtime, archive.depth + 1)
        if zipped is None:
            yield from self._unpack(member.content, place)
            return
        content = Stream(self.budget.meter(_chunks(member.content), zipped))
        yield from self._unpack(content, place)
        content.drain()
        if content.failure and not self.budget.spent:
            yield self._loss(place, content.failure)

    def _file(self, stream: Stream, place: Place) -> Iterator[InputFile | Loss]:
        sample = stream.peek(SAMPLE_SIZE)
        if (encoding := encoding_of(sample)) is None:
            if not is_irrelevant(place.location, sample):
                what, remedy = describe_binary(sample)
                yield Loss(place.path, f"is {what}", remedy)
            return
        file = InputFile(
            place.path,
            stream,
            self._limits,
            location=place.location,
            size=place.size,
            mtime=place.mtime,
            encoding=encoding,
        )
        yield stand_in(file.path, file.location, file.head) or file
        if file.exceeded:
            what = f"has a line longer than {self._limits.describe(file.exceeded)}; the rest of it was not read"
            yield self._loss(place, StreamError(what, file.exceeded))

    def _unique(self, path: str) -> str:
        """An archive may hold several entries of one name."""
        uses = self._uses[hash(path)] = self._uses[hash(path)] + 1
        return path if uses == 1 else self._unique(f"{path} ({uses})")

    def _damage(self, damage: Damage, place: Place) -> Loss:
        return Loss(place.path, printable(damage.what[:_LONGEST_NAME]), _COPY_AGAIN)

    def _loss(self, place: Place, failure: StreamError) -> Loss:
        if failure.limit:
            return Loss(place.path, failure.what, self._limits.remedy(failure.limit), "limit")
        return Loss(place.path, failure.what, _COPY_AGAIN)


def _chunks(stream: Stream) -> Iterator[bytes]:
    yield from stream
    if stream.failure:
        raise stream.failure

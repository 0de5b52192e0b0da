"""Lists and streams inputs that are fsspec URLs."""

from __future__ import annotations

import re
from collections.abc import Generator, Iterator
from contextlib import closing, contextmanager
from importlib import import_module
from typing import Any

from analyzer.intake.errors import InputError
from analyzer.intake.files import InputFile, Loss
from analyzer.intake.limits import MB, Limits
from analyzer.intake.streams import Stream
from analyzer.intake.unpack import Place, Unpacker, printable
from analyzer.triage.jobs import Source

_URL = re.compile(r"[A-Za-z][A-Za-z0-9+.-]+://")
_CHANGE_MARKS = ("ETag", "etag", "md5Hash", "generation", "mtime", "LastModified", "last_modified", "Last-Modified")


def is_url(path: str) -> bool:
    return _URL.match(path) is not None


def name_of(url: str) -> str:
    """Without a query or credentials."""
    path = url.partition("://")[2].partition("?")[0].rstrip("/")
    return printable(path.rpartition("/")[2] if "/" in path else path.rpartition("@")[2])


def list_objects(source: Source) -> dict[str, str | None]:
    """Each file by its path below the source, which is empty if it is one itself, with what shows a change to it."""
    with _explained(source):
        return {path: _version(details) for path, details in _files(*_open(source)).items()}


def walk_remote(source: Source, label: str, limits: Limits) -> Iterator[InputFile | Loss]:
    """What `intake.walk` yields for a copy on disk. A broken transfer raises InputError, and is not stored."""
    with _explained(source):
        store, root = _open(source)
        files = _files(store, root)
    unpacker = Unpacker(limits)
    for path, details in files.items():
        name, size = printable(path), details.get("size") or 0
        place = Place(name, f"{label}/{name}", f"{name}/", size) if path else Place(label, label, "", size)
        with closing(_chunks(source, store, details["name"])) as chunks:
            yield from unpacker.unpack_source(Stream(chunks), place)
        if unpacker.budget.is_final:
            return


def _open(source: Source) -> tuple[Any, str]:
    store, root = import_module("fsspec.core").url_to_fs(source.root, use_listings_cache=False)
    return store, f"{root.rstrip('/')}/{source.path}" if source.path else root


def _files(store: Any, root: str) -> dict[str, dict[str, Any]]:
    details = store.info(root)
    if details["type"] != "directory":
        return {"": details}
    prefix = root.rstrip("/") + "/"
    # Consoles mark a folder with an empty object whose name ends in a slash.
    found = {name.removeprefix(prefix): d for name, d in store.find(root, detail=True).items() if name[-1] != "/"}
    return {path: found[path] for path in sorted(found, key=lambda p: p.split("/")) if ".git" not in path.split("/")}


def _version(details: dict[str, Any]) -> str | None:
    mark = next((details[key] for key in _CHANGE_MARKS if details.get(key)), None)
    return None if mark is None else f"{details.get('size')} {mark}"


def _chunks(source: Source, store: Any, path: str) -> Generator[bytes, None, None]:
    with _explained(source), store.open(path, "rb", block_size=8 * MB) as file:
        while chunk := file.read(1 * MB):
            yield chunk


@contextmanager
def _explained(source: Source) -> Iterator[None]:
    url = printable(f"{source.root.rstrip('/')}/{source.path}" if source.path else source.root)
    try:
        yield
    except ImportError as error:
        raise InputError(f"{url} needs `pip install 'bundle-doctor[remote]'`: {error}") from None
    except FileNotFoundError:
        raise InputError(f"{url} does not exist") from None
    except Exception as error:  # each store's client has its own errors
        raise InputError(f"{url} cannot be read: {error or type(error).__name__}") from None

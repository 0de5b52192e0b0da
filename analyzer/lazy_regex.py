"""Regular expressions that are compiled when first used: a small input needs few of the readers' hundreds."""

from __future__ import annotations

import re
from typing import Any, AnyStr, cast


class _LazyRegex:
    def __init__(self, pattern: str | bytes, flags: int) -> None:
        self.pattern = pattern
        self._flags = flags

    def __getattr__(self, name: str) -> Any:
        # Kept on the instance, so this is not called for the name again.
        value = self.__dict__[name] = getattr(re.compile(self.pattern, self._flags), name)
        return value


def lazy_regex(pattern: AnyStr, flags: int = 0) -> re.Pattern[AnyStr]:
    """As `re.compile`. Call the result's methods; the functions of `re` do not accept it."""
    return cast("re.Pattern[AnyStr]", _LazyRegex(pattern, flags))

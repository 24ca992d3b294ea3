"""Reads the `board` argument: a name, a size, a path or board text."""

import codecs
import os
import warnings
from pathlib import Path

from snake_engine import _native

MAX_BYTES = 1 << 20


def resolve(board: object) -> str:
    """A name, a size or clean board text. No path is left, so a pickle works on another machine."""
    if isinstance(board, os.PathLike):
        return _tidy(_read(Path(board)), f"the map {os.fspath(board)}")
    if not isinstance(board, str):
        raise TypeError(f"board must be a name, a size such as '12x12', a path or board text, not {board!r}")
    if "\n" in board.strip() or "\r" in board.strip():
        return _tidy(board, "the map")
    if _native.names_a_board(board):
        return board
    if os.path.exists(board):
        return resolve(Path(board))
    nearest = _native.nearest_board(board)
    hint = f"; did you mean {nearest!r}?" if nearest else ""
    raise ValueError(f"{board!r} is not a built-in board, a size such as '12x12' or a file{hint}")


def _read(path: Path) -> str:
    """Reads the encodings that the game itself does."""
    with path.open("rb") as file:
        data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise ValueError(f"the map {path}: a map is at most 1 MiB")
    is_utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    for encoding in ["utf-16"] if is_utf16 else ["utf-8-sig", "gb18030"]:
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    raise ValueError(f"the map {path} is not text in UTF-8, UTF-16 or GB18030")


def _tidy(text: str, name: str) -> str:
    try:
        clean, fixes = _native.tidy_board(text)
    except ValueError as error:
        raise ValueError(f"{name}: {error}") from None
    # Text in a program is usually indented, which needs no warning.
    if fixes := [fix for fix in fixes if "indentation" not in fix]:
        warnings.warn(f"{name} was tidied: {'; '.join(fixes)}", stacklevel=2)
    return clean

"""Where the shipped data and the user's own data are."""

import functools
import os
from pathlib import Path
from typing import Literal

import platformdirs

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the data folders inside the package; a checkout has them beside it.
_DATA = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent


def data(folder: Literal["ui", "resources", "rulesets", "component_library"], *names: str) -> Path:
    """A file or folder that ships with the product. Treat it as read-only."""
    return _DATA.joinpath(folder, *names)


def home(*names: str) -> Path:
    """A path in the user's data folder, which `PSU_DESK_HOME` moves. Nothing is created."""
    root = os.environ.get("PSU_DESK_HOME") or platformdirs.user_data_dir("psu-desk", appauthor=False)
    return _under(root, names).expanduser()


@functools.lru_cache(maxsize=64)
def _under(root: str, names: tuple[str, ...]) -> Path:
    """One design asks for the same few paths thousands of times."""
    return Path(root, *names)


def cache() -> Path:
    """Compiled code and records. It belongs to the machine, so it stays where it is when the user's data moves."""
    return platformdirs.user_cache_path("psu-desk", appauthor=False)

"""A KiCad project, read by the engineer's own KiCad. Only KiCad knows for certain which wires join."""

import os
import re
import shutil
import subprocess
import tempfile
from dataclasses import replace
from pathlib import Path

from psu_desk.cad.kicad_netlist import from_xml, unquoted
from psu_desk.cad.netlist import SIZE_MAX, Netlist
from psu_desk.cad.sheet_alone import as_root, is_root
from psu_desk.errors import InputError, Unfinished
from psu_desk.evidence import Message
from psu_desk.storage import read_bytes

SHEETS_MAX = 500
_SECONDS_MAX = 120
_SHEET_FILE = re.compile(r'\(property\s+"Sheet ?file"\s+("(?:[^"\\]|\\.)*+")')
_WRITTEN_BY = re.compile(r'\(generator_version\s+"(\d+)')
_INSTALLED = (
    (Path("/Applications"), "KiCad/KiCad.app/Contents/MacOS/kicad-cli"),
    (Path(os.environ.get("PROGRAMFILES", "/")), "KiCad/*/bin/kicad-cli.exe"),
)
_OR_A_NETLIST = "or export a netlist from KiCad's schematic editor (File, Export, Netlist) and open that"


def kicad_cli() -> str | None:
    """Return KiCad's command: the one that PSU_DESK_KICAD_CLI names, or on the path, or the newest installed."""
    if named := os.environ.get("PSU_DESK_KICAD_CLI"):
        return shutil.which(named)
    installed = [str(path) for folder, pattern in _INSTALLED for path in folder.glob(pattern)]
    return shutil.which("kicad-cli") or max(installed, key=lambda path: (len(path), path), default=None)


def from_schematic(path: Path) -> Netlist:
    """KiCad reads a copy, since it leaves lock and settings files beside whatever it opens."""
    root = _whole(path.with_suffix(".kicad_sch") if path.suffix.lower() == ".kicad_pro" else path)
    files, missing = _sheets(root)
    command = kicad_cli()
    if command is None:
        raise InputError(
            f"{path.name} is read with KiCad's kicad-cli, which was not found. Install KiCad 7 or later, "
            f"set PSU_DESK_KICAD_CLI to where it is, {_OR_A_NETLIST}"
        )
    template = "The sheet {sheet} is missing, so its parts are not reviewed"
    gaps = [Message(template, {"sheet": name}) for name in missing]
    if not is_root(text := files[root].decode(errors="replace")):
        files[root] = as_root(text).encode()
        template = "{sheet} is one sheet of a project, and the others are not reviewed. Open the .kicad_pro"
        gaps.append(Message(template, {"sheet": root.name}))
    project = root.with_suffix(".kicad_pro")
    if project.is_file():  # It holds the text variables that fields may use.
        files[project] = read_bytes(project, SIZE_MAX)
    with tempfile.TemporaryDirectory() as folder:
        common = os.path.commonpath([file.parent for file in files])
        for file, content in files.items():
            copy = Path(folder, "project", file.relative_to(common))
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(content)
        out, copy = Path(folder, "netlist.xml"), Path(folder, "project", root.relative_to(common))
        done = _run(command, "sch", "export", "netlist", "--format", "kicadxml", "-o", str(out), str(copy))
        if done.returncode or not out.is_file():
            raise InputError(_why_unread(command, root, files[root], done.stdout.strip()))
        netlist = from_xml(read_bytes(out, SIZE_MAX).decode(errors="replace"), path.name)
    return replace(netlist, gaps=tuple(gaps))


def _whole(path: Path) -> Path:
    """Links are not followed, since the copy must have the names by which the sheets call each other."""
    return Path(os.path.normpath(path.absolute()))


def _sheets(root: Path) -> tuple[dict[Path, bytes], list[str]]:
    """Return the content of every sheet's file, and the names of those that are not there. KiCad skips them unsaid."""
    files, missing = {root: read_bytes(root, SIZE_MAX)}, []
    if not files[root].lstrip(b"\xef\xbb\xbf \r\n").startswith(b"(kicad_sch"):
        raise InputError(f"{root.name} is not a schematic of KiCad 6 or later")
    waiting = [root]
    while waiting:
        parent = waiting.pop()
        for name in map(unquoted, _SHEET_FILE.findall(files[parent].decode(errors="replace"))):
            named = name.replace("${KIPRJMOD}", str(root.parent)).replace("\\", "/")
            sheet = _whole(parent.parent / named)
            if not sheet.is_file():
                missing.append(name)
            elif sheet not in files:
                files[sheet] = read_bytes(sheet, SIZE_MAX)
                waiting.append(sheet)
            if len(files) > SHEETS_MAX:
                raise InputError(f"{root.name} has more than the limit of {SHEETS_MAX} sheet files")
    return files, list(dict.fromkeys(missing))


def _run(*command: str) -> "subprocess.CompletedProcess[str]":
    try:
        return subprocess.run(
            command,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            errors="replace",
            timeout=_SECONDS_MAX,
        )
    except subprocess.TimeoutExpired:
        raise Unfinished(f"KiCad did not read the schematic within {_SECONDS_MAX} s") from None


def _why_unread(command: str, root: Path, content: bytes, said: str) -> str:
    written_by = _WRITTEN_BY.search(content[:1000].decode(errors="replace"))
    installed = re.search(r"^(\d+)\.\d+", _run(command, "version").stdout, re.M)
    if written_by and installed and int(written_by[1]) > int(installed[1]):
        return (
            f"{root.name} was saved by KiCad {written_by[1]}, and the installed KiCad {installed[1]} cannot read "
            f"that newer format. Install KiCad {written_by[1]}, {_OR_A_NETLIST}"
        )
    return f"KiCad could not read {root.name}: {said.splitlines()[-1][:200] if said else 'it gave no reason'}"

"""Builds a C file into a library that ctypes can load."""

import os
import shlex
import shutil
import subprocess
from pathlib import Path

from tools.errors import Refusal


def compile_library(source: Path, folder: Path, options: str) -> Path:
    """Builds it in the folder, with the compiler that CC names, or else cc."""
    compiler = shlex.split(os.environ.get("CC", "")) or ["cc"]
    if not shutil.which(compiler[0]):
        raise Refusal(
            f"this needs a C compiler, and '{compiler[0]}' was not found. Install gcc or clang, or name one in CC"
        )
    library = folder / f"{source.stem}.so"
    command = [*compiler, *options.split(), "-shared", "-fPIC", "-o", str(library), str(source), "-lm"]
    result = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if result.returncode:
        raise Refusal(f"'{compiler[0]}' could not compile {source.name}:\n{result.stderr}".strip())
    return library

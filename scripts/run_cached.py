#!/usr/bin/env python3
"""Runs a check on each C++ file named on standard input, unless it has already passed on the same input.

That input is the command, the file, the project headers that it includes, any further dependencies and the
versions of the compiler and libraries. Paths are relative to the checkout, so all clones share the results.
"""

import argparse
import hashlib
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
STAMP_DIRECTORY = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "bullwark" / "passed"
VERSION_COMMANDS = (["g++", "--version"], ["dpkg-query", "--show", "lib*-dev", "*json*-dev", "catch2", "clang*-22"])


@cache
def find_includes(source: Path) -> list[Path]:
    """Conditional includes count too."""
    names = re.findall(r'^\s*#\s*include "(.+)"', source.read_text(encoding="utf-8"), re.MULTILINE)
    directories = (source.parent, ROOT, ROOT / "include", ROOT / "tests")
    return [(directory / name).resolve() for name in names for directory in directories
            if (directory / name).is_file()]


def hash_sources(source: Path) -> bytes:
    sources = [source.resolve()]
    for path in sources:
        sources += [header for header in find_includes(path) if header not in sources]
    return hashlib.sha256(b"\0".join(path.read_bytes() for path in sources)).digest()


def hash_environment(dependency_patterns: list[str]) -> bytes:
    parts = [path.read_bytes() for pattern in dependency_patterns for path in sorted(ROOT.glob(pattern))]
    parts += [subprocess.run(command, capture_output=True).stdout for command in VERSION_COMMANDS]
    return hashlib.sha256(b"\0".join(parts)).digest()


def run_check(template: list[str], source: str, environment_hash: bytes) -> bool:
    command = [argument.replace("{}", source) for argument in template]
    portable_command = "\0".join(command).replace(str(ROOT), "").encode()
    key = hashlib.sha256(environment_hash + hash_sources(Path(source)) + portable_command).hexdigest()
    stamp = STAMP_DIRECTORY / key
    if stamp.exists():
        return True
    result = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    if result.returncode != 0:
        print(f"FAILED: {source}\n{result.stdout}", flush=True)
        return False
    stamp.touch()
    return True


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--depends", default="", help="glob patterns of further inputs, separated by spaces")
    parser.add_argument("command", nargs=argparse.REMAINDER, help="the check, with {} for the file")
    options = parser.parse_args()
    sources = sys.stdin.read().splitlines()
    if not sources:
        parser.error("standard input names no file")
    STAMP_DIRECTORY.mkdir(parents=True, exist_ok=True)
    environment_hash = hash_environment(options.depends.split())
    with ThreadPoolExecutor(os.cpu_count()) as executor:
        results = list(executor.map(lambda source: run_check(options.command, source, environment_hash), sources))
    print(f"{results.count(True)} of {len(results)} files pass")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())

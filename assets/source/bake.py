#!/usr/bin/python3
"""Bakes the recipes whose source has changed into the files that the game loads.

A recipe is a module in one of this folder's packages with a function `bake(assets: Path) -> None`.
"""

import argparse
import hashlib
import importlib
import time
from modulefinder import ModuleFinder
from pathlib import Path

SOURCE = Path(__file__).resolve().parent
ASSETS = SOURCE.parent
STAMPS = ASSETS.parent / "build" / "bake"


def recipes() -> dict[str, Path]:
    """Every recipe's file, by module name."""
    return {
        ".".join(path.relative_to(SOURCE).with_suffix("").parts): path
        for path in sorted(SOURCE.glob("*/**/*.py"))
        if "\ndef bake(" in path.read_text(encoding="utf-8")
    }


def fingerprint(recipe: Path) -> str:
    """Covers the recipe, the modules that it imports, and their companions (sdf.py has sdf.cpp)."""
    finder = ModuleFinder(path=[str(SOURCE)])
    finder.run_script(str(recipe))
    files = set(recipe.parent.glob(f"{recipe.stem}.*"))
    for name in finder.modules:
        files.update(SOURCE.glob(name.replace(".", "/") + ".*"))
    return hashlib.sha256(b"".join(path.read_bytes() for path in sorted(files))).hexdigest()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("prefix", nargs="?", default="", help="only recipes whose name starts with this")
    parser.add_argument("--force", action="store_true", help="bake unchanged recipes too")
    options = parser.parse_args()

    chosen = {name: path for name, path in recipes().items() if name.startswith(options.prefix)}
    if not chosen:
        parser.error(f"no recipe starts with '{options.prefix}'")
    STAMPS.mkdir(parents=True, exist_ok=True)
    for name, path in chosen.items():
        stamp, current = STAMPS / name, fingerprint(path)
        if not options.force and stamp.exists() and stamp.read_text() == current:
            continue
        started = time.monotonic()
        importlib.import_module(name).bake(ASSETS)
        stamp.write_text(current)
        print(f"{name}: {time.monotonic() - started:.1f} s", flush=True)


if __name__ == "__main__":
    main()

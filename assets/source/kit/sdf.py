"""Builds and calls the ray marcher in sdf.cpp, whose structures the record types here mirror."""

import ctypes
import functools
import hashlib
import os
import subprocess
from enum import IntEnum
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Records = NDArray[np.void]

TILE_SIDE = 4

SHAPE = np.dtype([
    ("form", "i4"), ("action", "i4"), ("part", "i4"), ("blend", "f4"),
    ("to_local", "f4", (3, 3)), ("origin", "f4", 3), ("size", "f4", 3), ("bevel", "f4"),
    ("colour", "f4", 3), ("gloss", "f4"), ("glow", "f4"), ("centre", "f4", 3), ("reach", "f4"),
])
PIXEL = np.dtype([
    ("part", "i4"), ("depth", "f4"), ("normal", "f4", 3),
    ("colour", "f4", 3), ("gloss", "f4"), ("glow", "f4"), ("openness", "f4"), ("sunlight", "f4"),
])
CAMERA = np.dtype([
    ("width", "i4"), ("height", "i4"), ("left", "f4"), ("top", "f4"), ("pixel_size", "f4"), ("sun", "f4", 3),
])

# Without fused or reordered arithmetic, every processor's vector unit gives the same bits.
_COMPILE = "g++ -std=c++23 -O3 -march=native -ffp-contract=off -fno-math-errno -fPIC -shared".split()


class Form(IntEnum):
    BALL = 0
    CONE = 1
    BOX = 2


class Action(IntEnum):
    ADD = 0
    CARVE = 1
    PAINT = 2


@functools.cache
def _marcher() -> ctypes.CDLL:
    source = Path(__file__).resolve().with_suffix(".cpp")
    version = hashlib.sha256(source.read_bytes() + " ".join(_COMPILE).encode()).hexdigest()[:12]
    library = source.parents[3] / "build" / "bake" / f"sdf-{version}.so"
    if not library.exists():
        library.parent.mkdir(parents=True, exist_ok=True)
        draft = library.with_suffix(f".{os.getpid()}")  # Another process may be building it too.
        subprocess.run([*_COMPILE, source, "-o", draft], check=True)
        draft.replace(library)
    return ctypes.CDLL(str(library))


def trace(shapes: Records, camera: Records) -> Records:
    """What a CAMERA sees of SHAPEs, which are in order of part, as rows of PIXELs."""
    pixels = np.zeros((int(camera["height"]), int(camera["width"])), PIXEL)
    _marcher().trace(shapes.ctypes, len(shapes), camera.ctypes, pixels.ctypes)
    return pixels

"""Keeps the regions' many pictures small."""

import subprocess
from collections.abc import Iterable
from pathlib import Path


def to_palettes(paths: Iterable[Path], colours: int = 256) -> None:
    """Brushwork hides the loss, so there is no dithering, which would compress badly."""
    for path in paths:
        subprocess.run(["pngquant", "--force", "--strip", "--nofs", "--output", path, str(colours), path],
                       check=True)

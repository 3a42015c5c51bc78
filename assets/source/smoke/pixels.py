"""Arithmetic on pictures held as arrays of numbers from 0 to 1."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from PIL import Image
from scipy import ndimage

from kit.colour import channels

Pixels = NDArray[Any]

KEY_LIGHT = np.array((-0.42, -0.66, 0.62), np.float32)


def smoothstep(low: float, high: float, value: ArrayLike) -> Pixels:
    share = np.clip((np.asarray(value) - low) / (high - low), 0, 1)
    return np.asarray(share * share * (3 - 2 * share))


def mix(start: Pixels, end: Pixels, share: Pixels) -> Pixels:
    """Blends colours, by a share that has no axis for channels."""
    return np.asarray(start + (end - start) * share[..., None])


def graded(ramp: Sequence[str], position: Pixels) -> Pixels:
    """Colours along a ramp, whose stops lie at 0, 1, 2 and so on."""
    stops = np.array([channels(colour) for colour in ramp])
    bands = [np.interp(position, range(len(ramp)), band) for band in stops.T]
    return np.stack(bands, axis=-1).astype(np.float32)


def clouds(seed: int, shape: tuple[int, int], size: tuple[float, float]) -> Pixels:
    """Smooth noise that tiles, with a deviation of 1."""
    spectrum = np.fft.fft2(np.random.default_rng(seed).normal(size=shape))
    noise = np.fft.ifft2(ndimage.fourier_gaussian(spectrum, size)).real
    return np.asarray(noise / noise.std(), np.float32)


def coat(colour: Pixels, alpha: Pixels) -> Pixels:
    """Premultiplied pixels."""
    return np.dstack([colour * alpha[..., None], alpha]).astype(np.float32)


def to_image(premultiplied: Pixels) -> Image.Image:
    """Light that was added where nothing is opaque becomes a soft halo."""
    alpha = premultiplied.max(axis=2, keepdims=True).clip(1e-4, 1)
    straight = np.dstack([premultiplied[..., :3] / alpha, alpha]).clip(0, 1)
    return Image.fromarray((straight * 255).round().astype(np.uint8))

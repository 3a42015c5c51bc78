"""Flat marks as fragments of SVG. Fragments are joined with `+`, back to front, and then rendered."""

import hashlib
import io
import subprocess
from dataclasses import dataclass

from PIL import Image

from kit.atlas import DENSITY, Frame
from kit.colour import Ramp
from kit.curves import Knots, Point, Points, ribbon

Svg = str


@dataclass(frozen=True)
class Canvas:
    """The part of the world that a picture shows. The world's origin becomes the picture's anchor."""

    left: float
    top: float
    width: float
    height: float
    density: float = 2 * DENSITY

    @classmethod
    def centred(cls, width: float, height: float) -> "Canvas":
        return cls(-width / 2, -height / 2, width, height)

    @property
    def pixels(self) -> tuple[int, int]:
        return round(self.width * self.density), round(self.height * self.density)

    def frame(self, image: Image.Image) -> Frame:
        return Frame(image, (-self.left, -self.top), self.density)


def _define(tag: str, attributes: str, content: Svg) -> tuple[Svg, str]:
    """A definition and the reference to it. Its content names it, so that no counter is needed."""
    name = tag + hashlib.sha256((attributes + content).encode()).hexdigest()[:12]
    return f'<{tag} id="{name}" {attributes}>{content}</{tag}>', f"url(#{name})"


def path_data(outline: Points) -> str:
    return "M" + " ".join(f"{x:.2f},{y:.2f}" for x, y in outline.tolist()) + "Z"


def fill(outline: Points, colour: str, opacity: float = 1) -> Svg:
    return f'<path d="{path_data(outline)}" fill="{colour}" fill-opacity="{opacity:.3f}"/>'


def fill_between(outer: Points, inner: Points, colour: str, opacity: float = 1) -> Svg:
    """Fills what lies in one outline but not in both."""
    data = path_data(outer) + path_data(inner)
    return f'<path d="{data}" fill-rule="evenodd" fill="{colour}" fill-opacity="{opacity:.3f}"/>'


def trace(outline: Points, width: float, colour: str, opacity: float = 1) -> Svg:
    """An even line round an outline."""
    return (f'<path d="{path_data(outline)}" fill="none" stroke="{colour}" stroke-width="{width:.2f}" '
            f'stroke-opacity="{opacity:.3f}" stroke-linejoin="round"/>')


def stroke(spine: Knots, width: float, colour: str, opacity: float = 1) -> Svg:
    """One stroke of a brush, which tapers to both ends."""
    return fill(ribbon(spine, (0, 0.75 * width, width, 0.75 * width, 0)), colour, opacity)


def gradient(outline: Points, colours: Ramp, towards: Point = (0, 1)) -> Svg:
    """Fills an outline with colours that run from its top left `towards` a side or corner."""
    stops = "".join(f'<stop offset="{index / (len(colours) - 1):.3f}" stop-color="{colour}"/>'
                    for index, colour in enumerate(colours))
    definition, paint = _define("linearGradient", f'x2="{towards[0]}" y2="{towards[1]}"', stops)
    return definition + fill(outline, paint)


def halo(x: float, y: float, radius: float, colour: str, opacity: float = 1, squash: float = 1) -> Svg:
    """A soft spot of light or shadow that fades to nothing at `radius`."""
    stops = "".join(
        f'<stop offset="{step / 8}" stop-color="{colour}" stop-opacity="{(1 - step / 8) ** 2:.3f}"/>'
        for step in range(9))
    definition, paint = _define("radialGradient", "", stops)
    return (f'{definition}<ellipse cx="{x:.2f}" cy="{y:.2f}" rx="{radius:.2f}" ry="{radius * squash:.2f}" '
            f'fill="{paint}" fill-opacity="{opacity:.3f}"/>')


def place(body: Svg, x: float = 0, y: float = 0, turn: float = 0, scale: float | Point = 1) -> Svg:
    """Scales and turns a drawing about its origin, then shifts it. A scale of (-1, 1) mirrors it."""
    across, down = scale if isinstance(scale, tuple) else (scale, scale)
    transform = f"translate({x:.2f} {y:.2f}) rotate({turn:.2f}) scale({across:.3f} {down:.3f})"
    return f'<g transform="{transform}">{body}</g>'


def clipped(body: Svg, *outlines: Points) -> Svg:
    """Keeps what lies inside any of the outlines. Where they overlap, they must run the same way round."""
    definition, clip = _define("clipPath", "", f'<path d="{"".join(map(path_data, outlines))}"/>')
    return f'{definition}<g clip-path="{clip}">{body}</g>'


def faded(body: Svg, opacity: float) -> Svg:
    return f'<g opacity="{opacity:.3f}">{body}</g>'


def _filtered(body: Svg, steps: Svg, margin: float = 0.1) -> Svg:
    region = f'x="{-margin}" y="{-margin}" width="{1 + 2 * margin}" height="{1 + 2 * margin}"'
    definition, effect = _define("filter", region, steps)
    return f'{definition}<g filter="{effect}">{body}</g>'


def blurred(body: Svg, radius: float) -> Svg:
    return _filtered(body, f'<feGaussianBlur stdDeviation="{radius}"/>', margin=0.5)


def dry_brushed(body: Svg) -> Svg:
    """Breaks edges into upright streaks, like those of a nearly dry brush."""
    return _filtered(body, '<feTurbulence type="fractalNoise" baseFrequency=".26 .07" numOctaves="2"/>'
                           '<feDisplacementMap in="SourceGraphic" scale="7" '
                           'xChannelSelector="R" yChannelSelector="G"/>')


def backlit(body: Svg, colour: str, width: float) -> Svg:
    """Adds a line of light along the top of a drawing's silhouette."""
    return _filtered(body, f'<feFlood flood-color="{colour}"/><feComposite in2="SourceAlpha" operator="in"/>'
                           f'<feOffset dy="{-width}" result="light"/>'
                           '<feComposite in="SourceGraphic" in2="light"/>')


def render(body: Svg, canvas: Canvas) -> Image.Image:
    width, height = canvas.pixels
    document = (f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
                f'viewBox="{canvas.left} {canvas.top} {canvas.width} {canvas.height}" '
                f'color-interpolation-filters="sRGB">{body}</svg>')
    png = subprocess.run(["rsvg-convert", "--unlimited"], input=document.encode(), stdout=subprocess.PIPE,
                         check=True).stdout
    return Image.open(io.BytesIO(png)).convert("RGBA")

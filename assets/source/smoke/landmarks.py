"""What stands on each stage's horizon. Each is drawn upright from (0, 0), its foot, and then hazed."""

from random import Random

from kit.curves import loop, moved, oval, ribbon
from smoke.hardware import gear, pipe, ring
from smoke.metals import IRON, IVORY, MOSS, OLD_BRASS, STEEL
from smoke.relief import Relief
from smoke.shapes import box, disc, rippled

_ONION = loop("0,-3.6! .2,-2 1,-1.1 .9,0! -.9,0! -1,-1.1 -.2,-2")


def minaret(art: Relief, rng: Random, height: float, light: str) -> None:
    width = height * 0.055
    art.plate(ribbon([(0, -height), (0, 0)], (width * 1.3, width * 1.5, width * 2.6)), IRON, ink=0)
    art.plate(moved(_ONION, 0, -height, scale=width), MOSS, ink=0)
    for storey in range(6):
        y, half = -height * (1 - storey / 6), width * (1 + storey / 12)
        art.plate(box(-half, y - 2, half, y + 2), IRON, ink=0)
        for across in rng.sample((-0.38, 0, 0.38), 2):
            art.paint(oval(across * width, y + width, width * 0.11, width * 0.3), light)


def kelp_still(art: Relief, rng: Random, height: float, light: str) -> None:
    """A retort on a stalk of pipe, among fronds of kelp."""
    for x in (-46, 40):
        stalk = rippled([(x, 0), (x * 1.2, -height * rng.uniform(0.9, 1.35))], rng.random(), 22, 14)
        art.plate(ribbon(stalk, (7, 5, 2)), MOSS, ink=0)
        frond = loop("0,0! 16,-9 34,-7 50,-14! 36,4 16,6")
        art.plate([moved(frond, at[0], at[1], 42 * (-1) ** index - 90, 1 - index / 30)
                   for index, at in enumerate(stalk)], MOSS, 4, ink=0)
    top, radius = -height * 0.72, height * 0.11
    pipe(art, [(0, 0), (0, top)], (22, 14), 5, IRON, OLD_BRASS)
    pipe(art, [(0, top), (2, top - radius * 1.7), (radius * 1.3, top - radius * 1.6), (radius * 1.6, 0)],
         (9, 6), 6, IRON, OLD_BRASS)
    art.plate(disc(0, top, radius), IRON, ink=0)
    art.paint(disc(0, top, radius * 0.5), light, 0.8)
    ring(art, (0, top), radius * 0.62, radius * 0.16, OLD_BRASS)


def lightning_mast(art: Relief, rng: Random, height: float, light: str) -> None:
    def half(share: float) -> float:
        return height * (0.015 + 0.13 * (1 - share) ** 2)

    for side in (-1, 1):
        art.plate(ribbon([(side * half(n / 8), -height * n / 8) for n in range(9)], (11, 5)), IRON, ink=0)
        brace = [(side * (-1) ** n * half(n / 10), -height * n / 10) for n in range(11)]
        art.plate(ribbon(brace, (5, 3), steps=1), IRON, ink=0)
    for level in range(rng.randint(2, 4)):
        art.plate(oval(0, 14 * level + 18 - height, 16 + 5 * level, 4), STEEL, ink=0)
    art.plate(disc(0, -height, 12), STEEL, ink=0)
    art.paint(disc(0, -height, 7), light)


def wreck(art: Relief, rng: Random, height: float, light: str) -> None:
    """A sunken ship, down at one end, with its ribs bare and its sails in rags."""
    scale = height / 320
    with art.hinged((0, 0), rng.uniform(-20, 14), (scale * rng.choice((-1, 1)), scale), to=(0, -50)):
        for x, top in ((-40, -310), (44, -270)):
            art.plate(ribbon([(x, -80), (x, top)], (8, 3)), IRON, ink=0)
            for drop, size in ((34, 0.7), (100, 1)):
                rag = loop("-42,0! 42,0! 36,40! 24,24! 14,52! 2,30! -14,46! -24,22! -36,54!")
                art.plate(moved(rag, x, top + drop, scale=size), IVORY, 9, ink=0)
                art.plate(box(x - 48 * size, top + drop - 2, x + 48 * size, top + drop + 2), IRON, ink=0)
        ribs = [ribbon([(x, -60), (x + 10, -100), (x + 4, -132)], (9, 7, 2)) for x in (62, 84, 106)]
        art.plate(ribs, IRON, ink=0)
        art.plate("-170,-150! -110,-118 50,-108! 64,-80! 126,-70! 110,80! -80,80! -122,-70", IRON, 16, ink=0)
        art.paint([disc(x, -88, 5) for x in range(-90, 40, 28)], light)


def smelter(art: Relief, rng: Random, height: float, light: str) -> None:
    for x, share in ((-44, 0.82), (0, 1), (40, 0.66)):
        pipe(art, [(x, 0), (x, -height * share)], (34, 17), 5, IRON, IRON)
        art.paint(oval(x, -height * share - 3, 9, 3), light)
    roof = -height * rng.uniform(0.42, 0.52)
    gear(art, (-62, roof + 30), 44, rng.random(), OLD_BRASS, 15, 5)
    art.plate(loop([(-76, 20), (-64, roof + 40), (0, roof), (64, roof + 40), (76, 20)]), IRON, ink=0)
    art.paint([ribbon([(x, roof + 36), (x, roof + 66)], (4, 8, 8)) for x in range(-30, 31, 15)], light)
    art.paint(ribbon([(0, roof + 76), (0, 0)], (9, 6, 12)), light, 0.8, soft=1)

"""The toadskin as a hunter, which takes aim and strikes with its tongue."""

from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from creatures import toadskin, toadskin_clips
from creatures.campaign import captive
from creatures.campaign.staging import Act, both_ways, once, stage
from creatures.eyes import Gaze
from creatures.toadskin import Pose as Body
from creatures.toadskin_looks import LOOKS, Look
from kit.atlas import Frame, write_sheet
from kit.motion import cycle, wave
from kit.rig import ORIGIN, bone, vector
from kit.sculpt import Material, melt, paint
from kit.toon import render

# Moments of Classic's hop, from the crouch to the landing.
HOP = (1, 2.7, 3.7, 5, 6.6, 8.4, 10, 11)


@dataclass(frozen=True)
class Pose:
    body: Body
    throat: float = 0  # The size of the sac under its chin.
    kick: float | None = None  # The phase of the struggle in its belly.


def draw(look: Look, facing: int, pose: Pose) -> Frame:
    model = stage(facing, toadskin.YAW, toadskin.PITCH, pose.body.offset)
    skin = toadskin.sculpt(model, look, pose.body)
    if pose.throat:
        sac = model.part(Material(look.belly, gloss=1, glow=0.45), skin.bone)
        at, radii = vector(0, 41 - 6 * pose.throat, 40 + 15 * pose.throat), vector(33, 25, 27)
        sac.ball(at, radii * (0.55 + 0.55 * pose.throat))
        sac.ball(at + (6, 0, 26), 30 * pose.throat, paint("#ff6078", 14, glow=0.7))
    if pose.kick is not None:
        across, up = wave(pose.kick), wave(pose.kick, 0.25)
        bump = skin.on(skin.bone @ bone((0, 32 + 3 * up, 16), yaw=24 + 13 * across) @ bone((0, 0, 44)))
        bump.ball(ORIGIN, (19, 17, 17 + 3 * up), melt(5, look.belly))
        captive.paint_glow(bump.on(bump.bone @ bone((0, 2, 10), pitch=-12, roll=16 * across)), 34)
        captive.add_feelers(model, skin.bone @ bone((-16, 63, 47), pitch=40, roll=40, scale=1.5), pose.kick)
    return render(model, toadskin.SCALE)


def idle(phase: float) -> Pose:
    breath = wave(phase)
    return Pose(Body(height=1 + 0.03 * breath, belly=0.15 + 0.15 * wave(phase, 0.25), jiggle=0.5 * breath))


def hop(moment: float) -> Pose:
    """Here the anchor itself moves in hops, so the toad stays over it."""
    return Pose(replace(toadskin_clips.move(moment / toadskin_clips.FRAMES), offset=ORIGIN))


def aim(time: float) -> Pose:
    squint = Gaze(toward=(-0.3, -0.14), lid=0.3, slant=26 + 8 * time, dilation=1 - 0.3 * time)
    return Pose(Body(height=1 + 0.08 * time, pitch=-3 - 9 * time, cheeks=0.7 * time, gaze=squint),
                throat=0.25 + 0.75 * time)


def strike() -> Pose:
    glare = Gaze(toward=(-0.3, -0.2), lid=0.14, slant=26)
    return Pose(Body(offset=(0, 0, 19), rise=6, height=1.1, pitch=7, gape=1, gaze=glare))


def full(phase: float) -> Pose:
    hand = (16, 12, -8)
    gaze = Gaze("squeezed" if phase == 0.75 else "happy")
    return Pose(Body(height=0.98 + 0.04 * wave(2 * phase, 0.25), pitch=-7, roll=3 * wave(phase), belly=1.2,
                     hands=(hand, hand), cheeks=0.7, jiggle=wave(phase), gaze=gaze), kick=phase)


def stunned(phase: float) -> Pose:
    """It slumps, with its arms splayed and its tongue out."""
    hand = (20, 0, -4)
    return Pose(Body(height=0.86, pitch=-5 + 4 * wave(phase, 0.25), roll=8 * wave(phase), hands=(hand, hand),
                     gape=0.4, tongue=0.35, jiggle=wave(phase), gaze=Gaze("dizzy", spin=phase)))


def bake(assets: Path) -> None:
    acts = {
        "idle": Act(cycle(idle, 4), seconds=0.9),
        "hop": Act([hop(moment) for moment in HOP], seconds=0.55),
        "aim": Act(once(aim, 4), seconds=0.6),
        "strike": Act([strike()], seconds=0.3),
        "full": Act(cycle(full, 4), seconds=0.5),
        "stunned": Act(cycle(stunned, 4), seconds=0.6),
    }
    for number, look in enumerate(LOOKS[:2]):
        write_sheet(assets, f"toad_{number}", both_ways(f"toad/{number}", partial(draw, look), acts))

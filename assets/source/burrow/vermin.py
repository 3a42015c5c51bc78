"""The forest's toadskin and spider, at their sizes in the burrow."""

from dataclasses import replace

import numpy as np
from PIL import ImageOps

from burrow.field import ZOOM
from creatures import spider, toadskin, toadskin_clips
from creatures.toadskin_looks import LOOKS
from kit.atlas import Frame

_TOAD_SCALE = 0.42
_SPIDER_SCALE = 0.46


def _recentred(frame: Frame, drop: float) -> Frame:
    return replace(frame, anchor=(frame.anchor[0], frame.anchor[1] + drop))


def mirrored(frame: Frame) -> Frame:
    anchor = frame.image.width / frame.density - frame.anchor[0], frame.anchor[1]
    return Frame(ImageOps.mirror(frame.image), anchor, frame.density)


def hopping_toad(phase: float) -> Frame:
    """It faces west, and a hop covers as much of the screen as it does in the forest."""
    pose = toadskin_clips.move(phase)
    offset = np.multiply(pose.offset, toadskin.SCALE / (_TOAD_SCALE * ZOOM))
    frame = toadskin.draw(LOOKS[0], replace(pose, offset=offset), _TOAD_SCALE)
    return _recentred(frame, 5.5)  # Seen from a little above, its near feet lie below its middle.


def struck_toad(phase: float) -> Frame:
    return _recentred(toadskin.draw(LOOKS[0], toadskin_clips.shoved(phase), _TOAD_SCALE), -22)


def hanging_spider(phase: float) -> Frame:
    return _recentred(spider.draw(spider.Pose(phase), scale=_SPIDER_SCALE), 19)

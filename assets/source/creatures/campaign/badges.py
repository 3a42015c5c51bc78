"""The warnings of the enemies that Classic lacks."""

from pathlib import Path

from creatures import ghost, raven, spider, worm
from interface.markers import warning
from interface.portraits import LARGE, close_up
from kit.atlas import Clip, write_sheet


def bake(assets: Path) -> None:
    faces = {
        "worm": close_up(worm.draw(worm.Pose(), -20, LARGE), -14, -70, 54),
        "ghost": close_up(ghost.draw(ghost.Pose(), -20, LARGE), -4, 0, 50),
        "spider": close_up(spider.draw(spider.Pose(), 0, LARGE), 0, 62, 76),
        "raven": close_up(raven.draw(raven.Pose(), -50, LARGE), -48, -3, 60),
    }
    clips = {f"marker/{name}": Clip([warning(face)]) for name, face in faces.items()}
    write_sheet(assets, "warning_campaign", clips, "full")

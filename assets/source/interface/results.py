"""The ornaments of the results screen."""

from pathlib import Path

from interface import emblems, medals, portraits
from kit.atlas import Clip, write_sheet


def bake(assets: Path) -> None:
    parts = {
        "crest/won": medals.won_crest(),
        "crest/lost": medals.lost_crest(),
        "icon/saved": portraits.hatchling(27),
        "icon/lost": emblems.broken_shell(24, emblems.COLD_SHELL),
        "icon/time": emblems.hourglass(24),
        "icon/best": emblems.crown(24),
    }
    for name, medal in medals.MEDALS.items():
        parts[f"medal/{name}/earned"] = medals.earned(medal)
        parts[f"medal/{name}/unearned"] = medals.unearned(medal)
    write_sheet(assets, "results", {name: Clip([part]) for name, part in parts.items()}, "full")

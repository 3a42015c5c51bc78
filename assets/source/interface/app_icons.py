"""The game's icon in the formats that Windows and macOS ask for."""

from pathlib import Path

from interface.icon import draw_icon


def bake(assets: Path) -> None:
    folder = assets / "icons"
    folder.mkdir(exist_ok=True)
    draw_icon(256).save(folder / "bullwark.ico", sizes=[(side, side) for side in (16, 24, 32, 48, 64, 256)])
    draw_icon(512).save(folder / "bullwark.icns")

"""The app's own fonts, and one of the system's for each Noto family that Flutter may ask for.

In a browser Flutter can't reach those fonts itself. `site/page/fonts.js` asks for them.
"""

import os
import re
from collections.abc import Iterator, Mapping
from importlib.resources import files
from pathlib import Path

import flet_web

FOLDER = "fallback-fonts"
INDEX = "index.json"

# Flet bundles only the regular weight, which Flutter would smear to make it bold.
BOLD = "fonts/roboto-bold.ttf"
MANIFEST = [
    {"family": "MaterialIcons", "fonts": [{"asset": "fonts/MaterialIcons-Regular.otf"}]},
    {
        "family": "Roboto",
        "fonts": [{"asset": "fonts/roboto.woff2"}, {"asset": BOLD, "weight": 700}],
    },
]

_EMOJI = "notocoloremoji"
_CJK = "notosanscjk notosanscjkjp notosanscjksc wqymicrohei wqyzenhei"
_INDIC = "bengali devanagari gujarati gurmukhi kannada malayalam oriya sinhala tamil telugu"
# Files to try where a family's own is missing, best first. Apple's emoji are too big to send.
_STAND_INS = {
    _EMOJI: "notocolrv1 seguiemj notoemoji symbola dejavusans",
    "notosanssc": f"{_CJK} msyh droidsansfallbackfull",
    "notosanstc": f"{_CJK} msjh droidsansfallbackfull",
    "notosanshk": f"{_CJK} msjh droidsansfallbackfull",
    "notosansjp": f"{_CJK} yugothr droidsansfallbackfull",
    "notosanskr": f"{_CJK} malgun nanumgothic droidsansfallbackfull",
    "notosansarabic": "notonaskharabic segoeui",
    "notosansethiopic": "ebrima",
    "notosansmyanmar": "mmrtext",
    **{f"notosans{script}": "nirmala" for script in _INDIC.split()},
    **{f"notosans{script}": "leelawui" for script in ("khmer", "lao", "thai")},
    **{f"notosans{script}": "seguisym" for script in ("math", "symbols", "symbols2")},
}
_OF_MANY_SCRIPTS = "arialunicode segoeui dejavusans"


def bold_font() -> Path:
    return Path(str(files("font_roboto") / "files" / "Roboto-Bold.ttf"))


def system_fonts() -> dict[str, Path]:
    """By family, as it is spelled in Flutter's requests."""
    found = {_plain_name(path): path for path in _font_files()}
    return {family: path for family in _families() if (path := _best(family, found))}


def index_of(fonts: Mapping[str, Path]) -> dict[str, str]:
    return {family: path.name for family, path in fonts.items()}


def _families() -> list[str]:
    client = Path(flet_web.get_package_web_dir(), "main.dart.js").read_bytes()
    return sorted({name.decode() for name in re.findall(rb'"(noto\w+)/v\d+/', client)})


def _best(family: str, found: Mapping[str, Path]) -> Path | None:
    # Flutter's own Noto Sans holds Devanagari, and is what it asks for. A system's may not.
    own = "notosansdevanagari nirmala notosans" if family == "notosans" else family
    names = f"{own} {_STAND_INS.get(family, '')} {'' if family == _EMOJI else _OF_MANY_SCRIPTS}"
    return next((found[name] for name in names.split() if name in found), None)


def _plain_name(path: Path) -> str:
    """NotoSansThai-Regular.ttf and NotoSansThai[wght].ttf are both notosansthai."""
    return re.sub(r"-(regular|vf)$|\[.*\]|[ _-]", "", path.stem.lower())


def _font_files() -> Iterator[Path]:
    for folder in _folders():
        for path in sorted(folder.rglob("*")):
            if path.suffix.lower() in (".ttf", ".otf", ".ttc") and os.access(path, os.R_OK):
                yield path


def _folders() -> list[Path]:
    if chosen := os.getenv("COMPANION_FONTS_DIR"):
        return [Path(chosen)]
    if windows := os.getenv("WINDIR"):
        return [Path(windows, "Fonts"), Path.home() / "AppData/Local/Microsoft/Windows/Fonts"]
    linux = ("/usr/share/fonts", "/usr/local/share/fonts", "~/.fonts", "~/.local/share/fonts")
    macos = ("/System/Library/Fonts", "/Library/Fonts", "~/Library/Fonts")
    return [Path(folder).expanduser() for folder in (*linux, *macos)]

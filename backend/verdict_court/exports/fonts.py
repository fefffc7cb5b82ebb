"""The packaged Noto fonts that one report needs. No font of the system is used."""

import unicodedata
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path

import uharfbuzz as hb

_WEIGHTS = {"": 400, "B": 620}
_WHOLE_BELOW_BYTES = 600_000


@dataclass(frozen=True)
class Typefaces:
    files: list[dict[str, Path]]
    """For each family, its file by style. The first is the main one, and the others are tried in turn."""
    stand_ins: dict[int, str]
    """For `str.translate`: what to print for each character that no font draws."""


def _sources() -> Iterator[Path]:
    folder = Path(str(files("manimgx_fonts")))
    yield folder / "NotoSans[wght].ttf"
    yield from sorted(folder.glob("NotoSans[A-Z]*.ttf"))
    yield Path(str(files("noto_cjk_sans_jp_regular"))) / "NotoSansCJKjp-Regular.otf"
    yield folder / "NotoEmoji[wght].ttf"


def _cut(source: Path, face: hb.Face, characters: Collection[int], weight: int) -> bytes:
    """HarfBuzz fixes a weight in milliseconds, where fpdf2 takes seconds."""
    wanted = hb.SubsetInput()
    # Shaping can split a letter into parts that the text does not hold, so a script's own font stays whole.
    wanted.unicode_set.update(face.unicodes if source.stat().st_size < _WHOLE_BELOW_BYTES else characters)
    wanted.pin_axis_location(face, "wght", weight)
    return bytes(hb.subset(face, wanted).blob.data)


def _stand_in(character: str) -> str:
    kind = unicodedata.category(character)
    if kind == "Zs":
        return " "
    invisible = kind == "Cf" or "VARIATION SELECTOR" in unicodedata.name(character, "")
    return "" if invisible else f"[U+{ord(character):04X}]"


def typefaces_for(text: str, folder: Path) -> Typefaces:
    """Writes into `folder` the fonts that draw `text`, and printable ASCII."""
    undrawn = {ord(character) for character in set(text) - {"\n"}} | set(range(0x20, 0x7F))
    families = []
    for source in _sources():
        face = hb.Face(hb.Blob.from_file_path(source))
        if drawn := undrawn.intersection(face.unicodes):
            family = {style: folder / f"{len(families)}{style}{source.suffix}" for style in _WEIGHTS}
            for style, path in family.items():
                path.write_bytes(_cut(source, face, drawn, _WEIGHTS[style]))
            families.append(family)
            undrawn -= drawn
        if not undrawn:
            break
    return Typefaces(families, {code: _stand_in(chr(code)) for code in undrawn})

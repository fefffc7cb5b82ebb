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
class Family:
    name: str
    files: dict[str, Path]
    """By style."""
    characters: frozenset[int]


@dataclass(frozen=True)
class Typefaces:
    families: list[Family]
    stand_ins: dict[int, str]
    """For `str.translate`: what to print for each character that no font draws."""

    def split(self, text: str) -> list[tuple[str, str]]:
        """Each stretch of the text, after the name of the family that draws it."""
        stretches: list[tuple[Family, list[str]]] = []
        for character in text:
            # A mark or a joiner is shaped together with the letter before it.
            clings = stretches and unicodedata.category(character) in ("Mn", "Cf")
            tried = [stretches[-1][0], *self.families] if clings else self.families
            family = next(family for family in tried if ord(character) in family.characters)
            if not stretches or stretches[-1][0] is not family:
                stretches.append((family, []))
            stretches[-1][1].append(character)
        return [(family.name, "".join(characters)) for family, characters in stretches]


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
    wanted = frozenset(map(ord, set(text) - {"\n"})).union(range(0x20, 0x7F))
    families: list[Family] = []
    undrawn = wanted
    for source in _sources():
        face = hb.Face(hb.Blob.from_file_path(source))
        drawn = wanted.intersection(face.unicodes)
        if drawn & undrawn:
            name = f"noto{len(families)}"
            paths = {style: folder / f"{name}{style}{source.suffix}" for style in _WEIGHTS}
            for style, path in paths.items():
                path.write_bytes(_cut(source, face, drawn, _WEIGHTS[style]))
            families.append(Family(name, paths, drawn))
            undrawn -= drawn
        if not undrawn:
            break
    return Typefaces(families, {code: _stand_in(chr(code)) for code in undrawn})

"""What the printed formats share: colours and the direction of text."""

import unicodedata
from collections import Counter

INK = "#1F1D1A"
MUTED = "#625D55"
RULE = "#D6D1C8"
WARNING = "#8A3B12"


def channels(colour: str) -> tuple[int, int, int]:
    red, green, blue = bytes.fromhex(colour[1:])
    return red, green, blue


def tint(colour: str) -> str:
    """Pale enough to stand behind text."""
    return "#" + bytes(round(255 - (255 - channel) * 0.09) for channel in channels(colour)).hex()


def right_to_left(text: str) -> bool:
    """Most letters decide, since a label such as "Sustained." may stand before text in any language."""
    kinds = Counter(map(unicodedata.bidirectional, text))
    return kinds["R"] + kinds["AL"] > kinds["L"]

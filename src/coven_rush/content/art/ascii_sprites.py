"""Small pictures written as text, side by side, a space apart. A dot is a clear pixel."""

CLEAR = "."

AsciiSprite = tuple[str, ...]
"""Rows of characters from the top, one character (a mark) to a pixel."""


def parse_strip(strip: str) -> list[AsciiSprite]:
    """Splits a strip into its sprites. The loader adds the file and the key to any ValueError."""
    lines = [line.split() for line in strip.strip().splitlines()]
    if not lines:
        raise ValueError("the strip is empty. Draw at least one picture")
    first_widths = [len(row) for row in lines[0]]
    for number, line in enumerate(lines, start=1):
        if [len(row) for row in line] != first_widths:
            raise ValueError(f"row {number} of the strip is ragged. Pad it to match the first")
    return list(zip(*lines, strict=True))


def check_marks(strip: str, inks: str) -> None:
    """Refuses a strip with uneven rows, or with a mark that is neither clear nor among `inks`."""
    marks = {mark for sprite in parse_strip(strip) for row in sprite for mark in row}
    unknown = sorted(marks - {CLEAR, *inks})
    if unknown:
        raise ValueError(f"the mark {unknown[0]} has no ink. Choose from {' '.join(inks)}")

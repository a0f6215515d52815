"""Records docs/demo.gif by typing seeded games into the real program.

It needs Linux or macOS, and the DejaVu Sans Mono font. Gifsicle brings the file under 1 MB.

    pip install pillow ptyprocess pyte
    cargo build --release
    python3 docs/demo.py target/release/arena
    gifsicle --batch -O3 docs/demo.gif
"""

import os
import select
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import pyte
from PIL import Image, ImageDraw, ImageFont
from ptyprocess import PtyProcess

COLUMNS, ROWS = 120, 36
CELL_WIDTH, CELL_HEIGHT = 7, 14
FRAME_MS = 80
FONTS = {
    False: ImageFont.truetype("DejaVuSansMono.ttf", 12),
    True: ImageFont.truetype("DejaVuSansMono-Bold.ttf", 12),
}
# A font leaves seams between blocks, so they are drawn as (left, top, right, bottom) in eighths.
BLOCKS = {
    "▀": (0, 0, 8, 4),
    **{block: (0, 8 - size, 8, 8) for size, block in enumerate("▁▂▃▄▅▆▇█", 1)},
    **{block: (0, 0, size, 8) for size, block in enumerate("▏▎▍▌▋▊▉", 1)},
}

# Each scene is the game's arguments, then what is typed and how many seconds follow it.
Steps = list[tuple[str, float]]
SCENES: list[tuple[str, Steps]] = [
    ("--seed 1", [("", 1.4), ("\r", 1.8), ("2", 3.2)]),
    ("skirmish --preset coven --strategy human --seed 1", [("", 1.2), ("\r", 2.4)]),
    ("puzzle t222z", [("", 1.2), ("j", 0.4), ("j", 0.8), ("\r", 3.0)]),
]


def listen(game: PtyProcess, milliseconds: int) -> bytes:
    """What the game writes in that time, and on to the end of the frame that it is drawing."""
    output, end = b"", time.monotonic() + milliseconds / 1000
    while select.select([game], [], [], max(end - time.monotonic(), 0.003))[0]:
        output += os.read(game.fd, 1 << 16)
    return output


def play(binary: str, arguments: str, steps: Steps) -> list[bytes]:
    """The game's output, cut into frames."""
    with tempfile.TemporaryDirectory() as home:
        environment = {"ARENA_HOME": home, "TERM": "xterm-256color", "COLORTERM": "truecolor"}
        game = PtyProcess.spawn([binary, *arguments.split()], env=environment, dimensions=(ROWS, COLUMNS))
        frames = [listen(game, 2000)]
        for keys, seconds in steps:
            game.write(keys.encode())
            frames += [listen(game, FRAME_MS) for _ in range(int(seconds * 1000) // FRAME_MS)]
        game.close()
    return frames


def draw(screen: pyte.Screen) -> Image.Image:
    picture = Image.new("RGB", (COLUMNS * CELL_WIDTH, ROWS * CELL_HEIGHT))
    pen = ImageDraw.Draw(picture)
    for row in range(ROWS):
        for column in range(COLUMNS):
            cell, x, y = screen.buffer[row][column], column * CELL_WIDTH, row * CELL_HEIGHT
            ink = "#ffffff" if cell.fg == "default" else f"#{cell.fg}"
            picture.paste(f"#{cell.bg}", (x, y, x + CELL_WIDTH, y + CELL_HEIGHT))
            if block := BLOCKS.get(cell.data):
                left, right = (x + round(CELL_WIDTH * edge / 8) for edge in block[0::2])
                top, bottom = (y + round(CELL_HEIGHT * edge / 8) for edge in block[1::2])
                picture.paste(ink, (left, top, right, bottom))
            else:
                pen.text((x, y - 1), cell.data, ink, FONTS[cell.bold])
    return picture


def pictures(frames: list[bytes]) -> Iterator[Image.Image]:
    screen = pyte.Screen(COLUMNS, ROWS)
    stream = pyte.ByteStream(screen)
    for frame in frames:
        stream.feed(frame)
        yield draw(screen)


def main() -> None:
    film = [picture for scene in SCENES for picture in pictures(play(sys.argv[1], *scene))]
    # With one palette and no dithering, what stands still costs nothing.
    sheet = Image.new("RGB", (film[0].width, film[0].height * len(film[::4])))
    for place, picture in enumerate(film[::4]):
        sheet.paste(picture, (0, place * picture.height))
    palette = sheet.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=1)
    first, *rest = (picture.quantize(palette=palette, dither=Image.Dither.NONE) for picture in film)
    first.save(Path(__file__).with_suffix(".gif"), save_all=True, append_images=rest, duration=FRAME_MS, loop=0)


if __name__ == "__main__":
    main()

"""Fonts made on the spot, so that no test depends on the machine's own."""

from base64 import b64encode
from struct import pack

_HAS_PIXEL = """async ([png, color]) => {
    const image = await createImageBitmap(await (await fetch(png)).blob());
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    const { data } = canvas.getImageData(0, 0, image.width, image.height);
    return new Uint32Array(data.buffer).includes(color);
}"""

MAGENTA, CYAN, GREEN = (255, 0, 255), (0, 255, 255), (0, 255, 0)


def font_folder(parent, *names):
    """Each file holds only its own name."""
    (folder := parent / "fonts").mkdir()
    for name in names:
        (folder / name).write_text(name)
    return folder


def shows(screen, color):
    png = "data:image/png;base64," + b64encode(screen.page.screenshot()).decode()
    opaque = int.from_bytes(bytes([*color, 255]), "little")
    return screen.page.evaluate(_HAS_PIXEL, [png, opaque])


def squares(characters, color):
    """A TrueType font that draws each of the characters as a square of that colour."""
    box = (0, 0, 800, 800)
    outline = pack(">5h2H4B8h", 1, *box, 3, 0, 1, 1, 1, 1, 0, 0, 800, 0, 0, 800, 0, -800)
    groups = [pack(">3I", code, code, 1) for code in sorted(set(map(ord, characters)))]
    mapping = pack(">2H3I", 12, 0, 16 + 12 * len(groups), 0, len(groups)) + b"".join(groups)
    tables = {
        b"COLR": pack(">2H2IH5H", 0, 1, 14, 20, 1, 1, 0, 1, 1, 0),
        b"CPAL": pack(">4HIH4B", 0, 1, 1, 1, 14, 0, *reversed(color), 255),
        b"cmap": pack(">4HI", 0, 1, 3, 10, 12) + mapping,
        b"glyf": outline,
        b"head": pack(">4I2H16x4h10x", 0x10000, 0, 0, 0x5F0F3CF5, 0, 1000, *box),
        b"hhea": pack(">I2h26xH", 0x10000, 800, -200, 2),
        b"hmtx": pack(">4H", 1000, 0, 1000, 0),
        b"loca": pack(">3H", 0, 0, len(outline) // 2),
        b"maxp": pack(">I3H22x", 0x10000, 2, 4, 1),
    }
    directory, body = pack(">IH6x", 0x10000, len(tables)), b""
    for tag, table in tables.items():
        directory += pack(">4s3I", tag, 0, 12 + 16 * len(tables) + len(body), len(table))
        body += table + bytes(-len(table) % 4)
    return directory + body

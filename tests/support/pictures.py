import io

from PIL import Image, ImageDraw, ImageOps

from ashiato.maze.model import WALL_BELOW, WALL_RIGHT


def png_of(rows, scale=1, mode="P", margin=0):
    """A picture of a maze, from rows split by slashes in which # is dark."""
    rows = rows.split("/")
    grey = bytes(20 if cell == "#" else 240 for row in rows for cell in row)
    image = Image.frombytes("L", (len(rows[0]), len(rows)), grey)
    image = image.resize((image.width * scale, image.height * scale), Image.Resampling.NEAREST)
    file = io.BytesIO()
    ImageOps.expand(image, margin, 255).convert(mode).save(file, "PNG")
    return file.getvalue()


def file_of(image, form="PNG", **options):
    file = io.BytesIO()
    image.save(file, form, **options)
    return file.getvalue()


def drawn_with_blocks(maze, pitch, margin=0, ink="black", paper="white"):
    """With a gap above the first room, and one below the last."""
    image = Image.new("RGB", (maze.width, maze.height))
    for cell, cost in enumerate(maze.costs):
        is_gap = cell in (1, len(maze.costs) - 2)
        x, y = cell % maze.width, cell // maze.width
        ImageDraw.Draw(image).point((x, y), paper if cost or is_gap else ink)
    return _smoothed(image.resize((8 * maze.width, 8 * maze.height), 0), pitch / 8, margin, paper)


def drawn_with_lines(maze, pitch, share=0.15, margin=0, ink="black", paper="white", route=()):
    """With a gap above the first cell, and one below the last. Walls take that share of a cell."""
    unit, thickness = 40, round(40 * share)
    image = Image.new("RGB", (unit * maze.width + thickness, unit * maze.height + thickness), paper)
    pen = ImageDraw.Draw(image)
    middles = [tuple(unit * (place + 0.5) + thickness / 2 for place in point) for point in route]
    pen.line(middles, "red", unit // 4)

    def wall(left, top, right, bottom):
        far_corner = (unit * right + thickness - 1, unit * bottom + thickness - 1)
        pen.rectangle(((unit * left, unit * top), far_corner), ink)

    wall(1, 0, maze.width, 0)
    wall(0, maze.height, maze.width - 1, maze.height)
    wall(0, 0, 0, maze.height)
    wall(maze.width, 0, maze.width, maze.height)
    for cell, walls in enumerate(maze.walls):
        y, x = divmod(cell, maze.width)
        if walls & WALL_RIGHT:
            wall(x + 1, y, x + 1, y + 1)
        if walls & WALL_BELOW:
            wall(x, y + 1, x + 1, y + 1)
    return _smoothed(image, pitch / unit, margin, paper)


def _smoothed(image, scale, margin, paper):
    image = ImageOps.expand(image, round(margin / scale), paper)
    size = (round(image.width * scale), round(image.height * scale))
    return image.resize(size, Image.Resampling.LANCZOS)

import io

from PIL import Image, ImageOps


def png_of(rows, scale=1, mode="P", margin=0):
    """A picture of a maze, from rows split by slashes in which # is dark."""
    rows = rows.split("/")
    grey = bytes(20 if cell == "#" else 240 for row in rows for cell in row)
    image = Image.frombytes("L", (len(rows[0]), len(rows)), grey)
    image = image.resize((image.width * scale, image.height * scale), Image.Resampling.NEAREST)
    file = io.BytesIO()
    ImageOps.expand(image, margin, 255).convert(mode).save(file, "PNG")
    return file.getvalue()

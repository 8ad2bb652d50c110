"""The dialogs under Make: Generate, and the clean picture."""

from typing import TYPE_CHECKING, Literal

from ashiato.app.protocol.calls import callback
from ashiato.app.protocol.sections import File, Preview
from ashiato.core.files.pictures import Picture, check_picture_size
from ashiato.core.files.png_chunks import DOTS_PER_MM, own_chunks
from ashiato.core.jobs import Job
from ashiato.core.limits import check_printed_size
from ashiato.core.messages import Message
from ashiato.core.settings import ON
from ashiato.maze.drawing.clean.drawing import Dimensions, clean_svg
from ashiato.maze.drawing.clean.style import SHADED, Style
from ashiato.maze.generators import DIFFICULTIES, generate_job
from ashiato.maze.links import to_link
from ashiato.maze.model import Maze
from ashiato.maze.searching.solving import solve_job

if TYPE_CHECKING:
    from ashiato.app.workspace import Workspace

_SOLUTIONS: dict[str, bool | Literal["shaded"]] = {"none": False, "line": True, SHADED: SHADED}


class Making:
    def __init__(self, workspace: "Workspace[Maze]") -> None:
        self._workspace, self._outbox = workspace, workspace.outbox
        self._stencil: Picture | None = None

    @callback
    def set_stencil(self, source: bytes, width: int, height: int, spaces: int = 0) -> bool:
        """The word or picture for the next maze, as a byte of grey for each pixel and its hues."""
        check_picture_size(width, height)
        pixels = width * height
        self._stencil = Picture(width, height, source[:pixels], source[pixels:], spaces)
        return True

    @callback
    def generate(
        self,
        width: int,
        height: int,
        method: str,
        seed: int,
        thin: bool,
        loops: int,
        density: int,
        kind: Literal["plain", "shape", "reveal"] = "plain",
        order: str = "",
        moves: int = 0,
    ) -> bool:
        """``order`` is a difficulty, or "moves", or empty."""
        job = generate_job(
            width,
            height,
            method,
            seed=seed,
            thin=thin,
            loops=loops,
            density=density,
            shape=self._stencil if kind == "shape" else None,
            reveal=self._stencil if kind == "reveal" else None,
            moves=moves if order == "moves" else None,
            difficulty=order if order in DIFFICULTIES else None,
        )

        def open_it() -> Job[None]:
            can_undo = self._workspace.open_puzzle((yield from job))
            self._outbox.tell(Message("maze.generated", seed=seed), can_undo=can_undo)

        self._workspace.run_errand("generate", open_it())
        return True

    @callback
    def clean_picture(
        self,
        form: Literal["preview", "svg", "png"],
        ends: str,
        wall: float,
        width_mm: float,
        solution: Literal["none", "line", "shaded"],
        grid: bool,
        axes: bool,
    ) -> bool:
        activity = self._workspace.activity
        maze, diagonal = activity.puzzle, activity.settings["diagonal"] == ON
        check_printed_size(maze.width, maze.height)
        if solution != "none":
            self._workspace.check_answer_is_shown()
        style = Style(ends, wall, width_mm, _SOLUTIONS[solution], diagonal, grid, axes)
        frame = Dimensions(maze, style).frame()
        if form == "png":
            frame.check_fits_png()

        def save() -> Job[None]:
            file = File("maze.svg", "image/svg+xml", (yield from clean_svg(maze, style)))
            if form == "png":
                chunks = own_chunks(to_link(maze), is_for_print=True).hex()
                pixels = [round(side * DOTS_PER_MM) for side in (frame.width_mm, frame.height_mm)]
                file = File("maze.png", "image/png", file.text, chunks, pixels)
            self._outbox.hand_over(file)

        def preview() -> Job[None]:
            drawing = yield from clean_svg(maze, style)
            caption = Message("maze.picture.size", width=frame.width_mm, height=frame.height_mm)
            if style.solution and not (yield from solve_job(maze, diagonal=diagonal)).solvable:
                caption = Message("maze.answer.none")
            self._outbox.events.preview = Preview(drawing, caption)

        if form == "preview":
            self._workspace.agenda.replace_errand("view", preview())
        else:
            self._workspace.run_errand("export", save())
        return True

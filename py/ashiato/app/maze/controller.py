"""The maze page, in its three modes: a search, a lesson, or all the routes."""

from collections.abc import Iterable
from random import Random

from ashiato.app import panel, priorities
from ashiato.app.callbacks import callback
from ashiato.app.controller import Attempt, Notice
from ashiato.app.maze import c_show, list_show, route_views
from ashiato.app.maze.canvas import cell_list
from ashiato.app.maze.editor import MazeEditor
from ashiato.app.maze.exam_show import ExamShow
from ashiato.app.maze.exercises import maze_exercise
from ashiato.app.maze.game import MazeGame
from ashiato.app.maze.questions_show import QuestionsShow
from ashiato.app.maze.quiz import NextCellQuiz
from ashiato.app.maze.race_show import RaceShow
from ashiato.app.maze.route_facts import RouteFacts
from ashiato.app.maze.search_answer import SearchAnswer
from ashiato.app.maze.search_show import SearchShow
from ashiato.app.maze.settings import AUTOMATIC
from ashiato.app.player import Sections
from ashiato.app.worksheet import Exercise
from ashiato.core.errors import BudgetError
from ashiato.core.geometry import cell_at, is_inside
from ashiato.core.jobs import Job
from ashiato.core.messages import Message
from ashiato.core.numbers import digits
from ashiato.core.tables import Row
from ashiato.maze import tables
from ashiato.maze.edits import resize
from ashiato.maze.graph import CLOCKWISE, ORDERS, Graph
from ashiato.maze.lessons import exam
from ashiato.maze.lessons.c_program import trace_c
from ashiato.maze.lessons.questions import practice_maze
from ashiato.maze.model import Maze, has_thin_walls, open_maze
from ashiato.maze.picture import maze_svg
from ashiato.maze.solving import default_algorithm

_LARGEST_THUMBNAIL = 64


class MazeController(MazeEditor):
    _facts: RouteFacts | None = None

    @property
    def topic(self) -> str:
        """What is on show: the choice within the mode, or "play"."""
        return "play" if self.is_playing else self.settings[self.settings["mode"]]

    @property
    def _is_searching(self) -> bool:
        return self.topic in ("search", "quiz", "compare")

    @property
    def _has_exam_axes(self) -> bool:
        return self.topic in ("exam", "questions")

    @property
    def attempt(self) -> Attempt | None:
        show = self.player.show
        return show if isinstance(show, QuestionsShow) else self._quiz or self.game

    def refresh(self) -> None:
        maze = self.puzzle
        self._board = {
            "width": maze.width,
            "height": maze.height,
            "start": None if maze.start is None else cell_at(maze, maze.start),
            "has_thin_walls": has_thin_walls(maze),
            "exam_axes": self._has_exam_axes,
            "panes": 2 if self.topic == "compare" and maze.start and maze.goals else 1,
        }
        self._goals = cell_list(cell_at(maze, goal) for goal in maze.goals)
        self._answer = self._new_answer()
        self._view: route_views.View | None = None
        self._needs_view = False
        self._quiz: NextCellQuiz | None = None
        self.game = None
        self.selected = None
        if self._answer.text:  # It asks for a start or a goal.
            self._facts = None
            return

        self.jobs.start("solve", self._answer.solve(), priorities.ANSWER)
        if self.is_playing:
            self.game = MazeGame(maze, self._answer)
            return
        if self._facts is None or self._facts.maze != maze:
            self._facts = RouteFacts(maze)
        if not self._facts.is_settled:
            self.jobs.start("count", self._facts.job, priorities.BACKGROUND)
        self._load_topic(self._facts)

    def _new_answer(self) -> SearchAnswer:
        maze, settings = self.puzzle, self.settings
        if not self._is_searching:
            return SearchAnswer(maze, default_algorithm(maze, False), CLOCKWISE, False)
        algorithm, diagonal = settings["algorithm"], settings["diagonal"] == "1"
        if algorithm == AUTOMATIC:
            algorithm = default_algorithm(maze, diagonal)
        return SearchAnswer(maze, algorithm, settings["order"], diagonal)

    def _load_topic(self, facts: RouteFacts) -> None:
        maze, answer, topic = self.puzzle, self._answer, self.topic
        if topic == "search":
            self.player.load(
                lambda: SearchShow(answer.graph(), answer.algorithm), lambda: answer.steps
            )
        elif topic == "quiz":
            self._quiz = NextCellQuiz(answer.graph(), answer.algorithm, answer.order)
        elif topic == "compare":
            algorithms = (answer.algorithm, self.settings["rival"])
            self.player.begin(RaceShow(maze, answer.graph(), algorithms))
        elif topic == "questions":
            self.player.begin(QuestionsShow(maze, int(self.settings["seed"])))
        elif topic == "exam":
            self.player.begin(ExamShow(Graph(maze)))
        elif self.settings["mode"] == "lesson":
            self.player.begin(c_show.CProgramShow(maze, topic))
        elif topic == "list":
            graph = Graph(maze)
            self.player.begin(list_show.ListShow(graph), lambda: _listed(facts, graph))
        else:
            self._needs_view = True
            self.jobs.start("view", self._make_view(facts), priorities.AFTER_BACKGROUND)

    def _make_view(self, facts: RouteFacts) -> Job[None]:
        """Runs after the count, whose priority is higher."""
        census, topic = facts.census, self.topic
        assert census is not None
        try:
            if topic == "fork":
                self._view = yield from route_views.fork_view(census.graph)
            elif topic == "growth":
                self._view = yield from route_views.growth_view(self.puzzle, census, facts.failure)
            elif not facts.count or not facts.count.routes:
                why = "maze.count.none" if facts.count else "maze.view.needs_count"
                self._view = route_views.message_view(Message(why))
            elif topic == "random":
                self._view = yield from route_views.random_view(census, int(self.settings["seed"]))
            else:
                make = route_views.heat_view if topic == "heat" else route_views.lengths_view
                self._view = yield from make(census)
        except BudgetError as error:
            self._view = route_views.message_view(Message("maze.view.too_large", why=error.message))

    # Callbacks.

    @callback
    def select(self, x: int, y: int) -> None:
        if self._quiz and is_inside(self.puzzle, (x, y)):
            self._quiz.answer(cell_at(self.puzzle, (x, y)))
        super().select(x, y)
        if isinstance(self.player.show, ExamShow):
            self.jobs.cancel("visits")
            self.player.show.select(self.selected)
            self._find_visits()

    def _find_visits(self) -> None:
        show = self.player.show
        if isinstance(show, ExamShow) and show.lacks_visits and "visits" not in self.jobs:
            self.jobs.start(
                "visits", self.player.then_redraw(show.find_visits()), priorities.ANSWER
            )

    def on_step(self) -> None:
        self._find_visits()

    @callback
    def seek_next(self, what: str) -> None:
        kind = {"route": exam.GOAL, "dead_end": exam.DEAD_END}[what]

        def say_there_is_none() -> None:
            is_cut = self.player.show is not None and self.player.show.timeline.full
            self.notify(
                Notice([Message("maze.exam.cut" if is_cut else f"maze.exam.no_more_{what}")])
            )

        self.player.seek_next(lambda step: step[0] == kind, say_there_is_none)

    @callback
    def toggle_mark(self) -> None:
        if isinstance(show := self.player.show, ExamShow):
            show.mark = None if show.mark == show.timeline.position else show.timeline.position
            self.player.redraw()

    @callback
    def check_answer(self, text: str) -> None:
        if isinstance(show := self.player.show, QuestionsShow) and (move := show.check(text)):
            self.player.seek(move)

    @callback
    def next_question(self) -> None:
        if isinstance(show := self.player.show, QuestionsShow):
            if show.go_on():
                self.player.seek(0)
            else:
                self.next_seed()

    @callback
    def practise(self) -> None:
        self.open(practice_maze(Random()), {"title": ""})

    @callback
    def copy_output(self) -> str | None:
        if not isinstance(self.player.show, c_show.CProgramShow):
            return None
        text, is_cut = self.player.show.output()
        if is_cut:
            self.notify(Notice([Message("maze.c.copy_cut", count=c_show.MOST_COPIED_LINES)]))
        return text

    @callback
    def copy_count(self) -> str | None:
        return digits(self._facts.count.routes) if self._facts and self._facts.count else None

    @callback
    def show_fork(self) -> None:
        self.change_settings({"mode": "routes", "routes": "fork"})

    @callback
    def grow(self, side: int) -> None:
        self.edit(open_maze(max(side, 2), max(side, 2)))

    # What the page saves.

    def task_settings(self) -> dict[str, str]:
        """A quiz is a task already."""
        return self.settings if self.topic in ("quiz", "questions") else super().task_settings()

    def draw(self, with_solution: bool, language: str) -> str:
        return maze_svg(self.puzzle, self._answer.path if with_solution else ())

    def thumbnail(self, puzzle: Maze) -> str:
        """Of a large maze, only a corner."""
        sides = (min(side, _LARGEST_THUMBNAIL) for side in (puzzle.width, puzzle.height))
        return maze_svg(resize(puzzle, *sides))

    def exercise(
        self, random: Random, is_fresh: bool, with_questions: bool, language: str
    ) -> Job[Exercise[Maze]]:
        return maze_exercise(self.puzzle, random, is_fresh, with_questions)

    def table(self) -> tuple[str, Iterable[Row | None] | None]:
        maze, topic = self.puzzle, self.topic
        if self._facts is None:
            return topic, None
        if self._is_searching:
            return self._answer.algorithm, tables.search_rows(
                self._answer.graph(), self._answer.algorithm
            )
        if self._has_exam_axes:
            return topic, tables.exam_rows(exam.trace_exam(maze))
        if self.settings["mode"] == "lesson":
            return topic, tables.output_rows(trace_c(maze, topic))
        if topic in ("list", "fork", "random"):
            return "routes", list_show.route_rows(Graph(maze))
        return topic, self._view.rows if self._view else None

    # What the page shows.

    def puzzle_sections(self) -> Sections:
        maze, answer = self.puzzle, self._answer
        view: Sections = self._view.sections(self.selected) if self._view else {}
        if self._quiz:
            view = self._quiz.sections()
        elif self.topic == "growth" and self._view is None:
            view = {"panel": [route_views.growth_buttons(maze.width)]}
        elif "view" in self.jobs:
            view = {"panel": [panel.note(Message("answer.working"))]}
        lacks_view = self._needs_view and self._view is None
        about = answer.algorithm if self.topic == "search" else self.topic
        has_about = self.settings["mode"] != "lesson" and not self.is_playing
        shown_algorithm = {"algorithm": answer.algorithm} if self._is_searching else {}
        return {
            "board": self._board,
            "orders": ORDERS,
            "costs": maze.costs,
            "walls": maze.walls,
            "goals": self._goals,
            "settings": self.settings | shown_algorithm | {"topic": self.topic},
            "answer": self.answer_section(answer.text, answer.remarks, lacks_view),
            "count": self._facts and self._facts.section("count" in self.jobs),
            "about": Message(f"maze.about.{about}") if has_about else None,
            "cursor": self.cursor_section(exam_axes=self._has_exam_axes),
            "panel": None,
            "rival": None,
            **answer.overlay,
            **view,
        }


def _listed(facts: RouteFacts, graph: Graph) -> int | None:
    is_listable = facts.count and facts.count.routes <= list_show.most_routes(graph)
    return facts.count.routes if facts.count and is_listable else None

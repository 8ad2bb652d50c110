"""The maze's parts."""

from ashiato.app.maze.activities.base import MazeActivity
from ashiato.app.maze.activities.unfinished import stand_in
from ashiato.app.maze.facts import MazeFacts
from ashiato.app.maze.tools import MazeTools
from ashiato.app.registry import Activities, Parts

_ACTIVITIES = {
    "search": "search:Search",
    "compare": "compare:Compare",
    "exam": "exam:Exam",
    "pseudo": "exam_program:ExamProgram",
    "maze0": "c_program:Maze0",
    "maze1": "c_program:Maze1",
    "maze2": "c_program:Maze2",
    "printed": "printed:Printed",
    "fork": "fork:Fork",
    "list": "one_by_one:OneByOne",
    "lengths": "lengths:Lengths",
    "heat": "heat:Heat",
    "random": "random_route:RandomRoute",
    "growth": "growth:Growth",
    "walk": "walk:Walk",
    "quiz": "quiz:Quiz",
    "questions": "questions:Questions",
    "blanks": "exam_program:Blanks",
    "trace": "search_questions:SearchQuestions",
    "endless": "maze0_questions:Maze0Questions",
    "code": "code:MazeCode",
    "draw": "draw:Draw",
}

PARTS = Parts(MazeFacts, MazeTools, MazeActivity, Activities("maze", _ACTIVITIES), stand_in)

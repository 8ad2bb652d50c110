"""The maze's parts."""

from ashiato.app.maze.activities.base import MazeActivity
from ashiato.app.maze.activities.unfinished import stand_in
from ashiato.app.maze.facts import MazeFacts
from ashiato.app.maze.tools import MazeTools
from ashiato.app.registry import Parts, activities_of

_ACTIVITIES = activities_of(
    "maze",
    "search:Search",
    "compare:Compare",
    "exam:Exam",
    "c_program:Maze0",
    "c_program:Maze1",
    "c_program:Maze2",
    "printed:Printed",
    "walk:Walk",
    "quiz:Quiz",
    "questions:Questions",
    "search_questions:SearchQuestions",
    "maze0_questions:Maze0Questions",
    "code:MazeCode",
    "draw:Draw",
    "fork:Fork",
    "one_by_one:OneByOne",
    "lengths:Lengths",
    "heat:Heat",
    "random_route:RandomRoute",
    "growth:Growth",
)

PARTS = Parts(MazeFacts, MazeTools, MazeActivity, _ACTIVITIES, stand_in)

"""The parts of a user's own problem."""

from ashiato.app.activity import Facts
from ashiato.app.problem.activities.base import ProblemActivity
from ashiato.app.problem.tools import ProblemTools
from ashiato.app.registry import Activities, Parts
from ashiato.kinds import OWN

PARTS = Parts(Facts, ProblemTools, ProblemActivity, Activities(OWN, {"code": "code:ProblemCode"}))

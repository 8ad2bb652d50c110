from ashiato.app.knight.activities.both import Guess

from ashiato.app.activity import Facts
from ashiato.app.registry import Activities, Parts
from ashiato.app.tools import Tools

PARTS = Parts(
    Facts, Tools, Guess, Activities("knight", {"route": "both:Route", "guess": "both:Guess"})
)

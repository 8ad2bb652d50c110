"""The solvers inside Pyodide, which is 32-bit and has a small native stack."""

import tomllib
from base64 import b64encode

import pytest

from ashiato.site.archives import read_tree, zipped
from ashiato.tiles.table_store import FILE_NAME
from support import portable
from support.hosting import add_probe, in_worker
from support.samples import ROOT

_INSTALL = """
import sys, zipfile
from base64 import b64decode
from io import BytesIO
zipfile.ZipFile(BytesIO(b64decode({archive!r}))).extractall("checkout")
sys.path.append("checkout/tests")
"""


@pytest.fixture
def run(new_app, site):
    """Calls a function of ``support.portable`` in the page's own worker."""
    app = add_probe(new_app())
    # These calls are not cut into slices, and the page would take the silence for a crash.
    app.page.add_init_script("window.setInterval = () => 0")
    app.visit(site)
    files = read_tree(ROOT / ".cache" / FILE_NAME, f".cache/{FILE_NAME}")
    for folder in ("tests/support", "tests/samples"):
        files |= read_tree(ROOT / folder, folder)
    in_worker(app, _INSTALL.format(archive=b64encode(zipped(files))))
    assert in_worker(app, "import sys; result = sys.platform") == "emscripten"
    return lambda name: in_worker(app, f"from support import portable; result = portable.{name}()")


def test_known_answers_and_the_same_traces_as_cpythons(run):
    run("known_answers")  # An assertion that fails there raises here.
    expected = portable.trace_digests()
    assert len(set(expected.values())) > 80
    # Homework is marked by making each student's boards again, perhaps by the command.
    assert sum(name.startswith("own boards") for name in expected) == 6
    assert run("trace_digests") == expected


def test_pyscript_has_set_itself_up_by_pyscript_toml(app):
    config = tomllib.loads((ROOT / "pyscript.toml").read_text("utf-8"))
    in_use = in_worker(app, "import pyscript; result = pyscript.config")
    assert (in_use["name"], in_use["files"]) == (config["name"], config["files"])


@pytest.mark.slow
def test_the_deepest_inputs_and_the_largest_boards(run):
    run("the_corridor")
    run("the_largest_boards")

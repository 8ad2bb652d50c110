"""What the owner has fixed, and what docs/architecture.md promises."""

import re
import subprocess
import sys
import tomllib

import grimp
import networkx as nx

from support.samples import ROOT


def test_the_top_level_is_that_of_a_pyscript_page():
    assert all((ROOT / name).is_dir() for name in ("py", "static", "tests"))
    page = (ROOT / "index.html").read_text("utf-8")
    (script,) = re.findall(r'<script type="py" src="(.+?)" config="pyscript.toml" worker>', page)
    config = tomllib.loads((ROOT / "pyscript.toml").read_text("utf-8"))
    assert (ROOT / script).is_file()
    assert (ROOT / config["interpreter"]).is_file()


def test_no_circle_of_imports_spans_more_than_five_files():
    """Those for types alone count, and so do those inside functions."""
    modules = grimp.build_graph("ashiato", cache_dir=None)
    imports = nx.DiGraph(
        {name: modules.find_modules_directly_imported_by(name) for name in modules.modules}
    )
    assert len(imports) > 400
    assert [each for each in nx.strongly_connected_components(imports) if len(each) > 5] == []


def test_the_command_loads_nothing_of_the_page():
    program = "import sys, ashiato.__main__; print([m for m in sys.modules if 'ashiato.app' in m])"
    ran = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, check=True
    )
    assert ran.stdout == "[]\n"

import json
import subprocess
import sys
import urllib.request
import zipfile
from importlib import metadata

import pytest

from ashiato import InputError
from ashiato.core.links import inflate_at_most
from ashiato.site.archives import unzipped
from ashiato.site.build import TABLES, build_site
from support.samples import ROOT


def files_in(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


def test_the_site_is_whole_and_a_rebuild_leaves_other_files_alone(tmp_path):
    (tmp_path / "CNAME").write_text("example.org")
    build_site(tmp_path)
    (tmp_path / "app-000000000000").mkdir()
    (tmp_path / "app-000000000000" / "app.zip").write_text("an earlier build")
    build_site(tmp_path)

    listed = json.loads((tmp_path / "site.json").read_text())["files"]
    assert files_in(tmp_path) == {*listed, "site.json", "service-worker.js", ".nojekyll", "CNAME"}
    (runtime_folder,) = tmp_path.glob("runtime-*")
    assert {"pyodide/NOTICE.txt", "pyscript/LICENSE"} <= files_in(runtime_folder)


@pytest.mark.slow
def test_without_node_the_site_ships_pure_python_source(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "")
    monkeypatch.setenv("ASHIATO_CACHE", str(tmp_path / "cache"))
    assert not build_site(tmp_path / "site")

    (app,), (libraries,) = tmp_path.glob("site/*/app.pack"), tmp_path.glob("site/*/libraries.zip")
    names = [*unzipped(inflate_at_most(app.read_bytes(), 10**8)), *unzipped(libraries.read_bytes())]
    assert {"ashiato/app/session.py", "segno/__init__.py"} <= set(names)
    assert not [name for name in names if name.endswith((".so", ".pyd")) or "ashiato/cli" in name]


def test_somebody_elses_site_is_not_overwritten(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(InputError, match="did not build"):
        build_site(tmp_path)
    assert (tmp_path / "index.html").read_text() == "mine"


@pytest.mark.slow
def test_an_installed_wheel_builds_and_serves_outside_the_checkout(tmp_path):
    make_wheel = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(make_wheel, cwd=ROOT, check=True, capture_output=True)
    (wheel,) = tmp_path.glob("*.whl")
    zipfile.ZipFile(wheel).extractall(tmp_path)

    (info,) = tmp_path.glob("*.dist-info")
    declared = metadata.Distribution.at(info).metadata
    notices = {"LICENSE", *(f"licences/{name}" for name in files_in(ROOT / "licences"))}
    assert declared["License-Expression"] == "MIT"
    assert set(declared.get_all("License-File")) == files_in(info / "licenses") == notices

    # The working directory comes first on the path, so this runs the wheel's copy.
    ashiato = [sys.executable, "-m", "ashiato"]
    subprocess.run([*ashiato, "build", "from-wheel"], cwd=tmp_path, check=True)
    build_site(tmp_path / "from-checkout")
    manifest = (tmp_path / "from-checkout" / "site.json").read_bytes()
    assert (tmp_path / "from-wheel" / TABLES).stat().st_size > 1_000_000
    assert (tmp_path / "from-wheel" / "site.json").read_bytes() == manifest

    serve = [*ashiato, "serve", "--port", "0", "--no-browser", "--lang", "en"]
    with subprocess.Popen(serve, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = server.stdout.readline().split()[3]
            assert url.startswith("http://127.0.0.1:")
            assert urllib.request.urlopen(f"{url}site.json").read() == manifest
        finally:
            server.terminate()

"""Every third-party part that the site includes has its notice in licences.txt."""

import json
import re
import zipfile
from importlib import metadata

import pytest

from ashiato.core.loading.packages import fetch_packages
from ashiato.site import build
from ashiato.site.runtime import EDITOR, INTERPRETERS
from support.samples import ROOT

NOTICES = ROOT / "licences"
each_package = pytest.mark.parametrize("package", INTERPRETERS, ids=lambda package: package.name)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    build.build_site(folder)
    return folder


@pytest.fixture(scope="module")
def licences(site):
    return (site / "licences.txt").read_text("utf-8-sig")


def titles(package):
    notices = (NOTICES / package.folder).glob("*.txt")
    return {path.read_text("utf-8").partition("\n")[0] for path in notices}


def test_the_site_has_our_licence_and_every_notice_whole(licences):
    for path in (ROOT / "LICENSE", *NOTICES.rglob("*.txt")):
        assert path.read_text("utf-8").strip() in licences, path


@each_package
def test_a_pinned_package_has_a_notice_for_its_version(package):
    """An upgrade fails here, since it may bring other parts with it."""
    assert f"{package.name} {package.version}" in titles(package)


def test_a_licence_that_comes_with_a_download_is_the_one_that_we_give(site, licences):
    downloaded = list(site.glob("runtime-*/**/LICEN*"))
    assert len(downloaded) > len(EDITOR)
    for path in downloaded:
        assert path.read_text("utf-8").strip() in licences, path


@each_package
def test_whatever_a_source_map_names_as_bundled_has_a_notice(package):
    maps = package._replace(files=tuple(f"{pattern}.map" for pattern in package.files))
    folder = fetch_packages(ROOT / ".cache", (maps,)) / package.folder
    bundled = {
        match[1]
        for path in folder.glob("*.map")
        for source in json.loads(path.read_bytes())["sources"]
        if (match := re.match(r".*(?:node_modules|vendor)/((?:@[^/]+/)?[^/]+)/", source))
    }
    assert bundled - titles(package) == set()


def test_every_library_in_the_page_has_its_notice(site, licences):
    (archive,) = site.glob("runtime-*/libraries.zip")
    folders = {name.partition("/")[0] for name in zipfile.ZipFile(archive).namelist()}
    owners = metadata.packages_distributions()
    libraries = {
        name for each in folders if ".dist-info" not in each for name in owners.get(each, ())
    }
    assert "segno" in libraries
    for library in libraries:
        files = [file for file in metadata.files(library) if re.search("LICEN|COPYING", file.name)]
        assert files, library
        assert all(file.read_text().strip() in licences for file in files), library


def test_a_change_of_licences_alone_is_a_new_deployment():
    """Or the service worker would go on serving the old ones."""
    page = build.page_files() | {"app.pack": b""}
    old, new = (build.lay_out(page | {"licences.txt": text}, {}) for text in (b"old", b"new"))
    assert (old["licences.txt"], new["licences.txt"]) == (b"old", b"new")
    assert old["service-worker.js"] != new["service-worker.js"]


def test_the_editor_is_checked_against_the_types_of_the_versions_that_are_served():
    locked = json.loads((ROOT / "package-lock.json").read_text())["packages"]
    for package in EDITOR:
        entry = locked[f"node_modules/{package.name}"]
        assert entry["integrity"] == f"sha512-{package.sha512}"
        assert entry.get("dependencies", {}).keys() <= {each.name for each in EDITOR}

"""Fetching a pinned package, with the real npm and without it, from registries on this machine."""

import base64
import hashlib
import io
import json
import os
import shutil
import tarfile
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from threading import Thread

import pytest

from ashiato.core.loading.packages import FetchError, Package, fetch_packages

TOKEN = "a-made-up-token"
IDENTITY = {"name": "@scope/tiny", "version": "1.0.0"}
TARBALL_PATH = "@scope/tiny/-/tiny-1.0.0.tgz"

needs_npm = pytest.mark.skipif(not shutil.which("npm"), reason="npm is not installed")


def make_tarball():
    files = {"package.json": json.dumps(IDENTITY).encode(), "wanted.js": b"", "unwanted.js": b""}
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w:gz") as tar:
        for name, content in files.items():
            member = tarfile.TarInfo(f"package/{name}")
            member.size = len(content)
            tar.addfile(member, io.BytesIO(content))
    return buffer.getvalue()


TARBALL = make_tarball()
SHA512 = base64.b64encode(hashlib.sha512(TARBALL).digest()).decode()
TINY = Package(**IDENTITY, sha512=SHA512, folder="tiny", files=("wanted.js",), notice="A notice.")


class Registries(BaseHTTPRequestHandler):
    """/full/ has the package, /private/ has it for those with the token, and /empty/ does not."""

    def do_GET(self):
        _, registry, path = self.path.split("/", 2)
        has_token = self.headers["Authorization"] == f"Bearer {TOKEN}"
        if not (registry == "full" or (registry == "private" and has_token)):
            self.send_error(404)
            return
        dist = {"tarball": f"http://{self.headers['Host']}/{registry}/{TARBALL_PATH}"}
        listing = {"name": TINY.name, "versions": {TINY.version: IDENTITY | {"dist": dist}}}
        self.send_response(200)
        self.end_headers()
        self.wfile.write(TARBALL if path == TARBALL_PATH else json.dumps(listing).encode())


@pytest.fixture(autouse=True)
def host(tmp_path, monkeypatch):
    """The registries' host, in a project whose user's settings name only the empty one."""
    server = HTTPServer(("127.0.0.1", 0), Registries)
    Thread(target=server.serve_forever, args=(0.01,)).start()
    host = f"127.0.0.1:{server.server_port}"
    for name in list(os.environ):
        if name.lower().startswith("npm_config_"):
            monkeypatch.delenv(name)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.setenv("npm_config_globalconfig", str(tmp_path / "none"))
    monkeypatch.setenv("npm_config_update_notifier", "false")
    (tmp_path / ".npmrc").write_text(f"registry=http://{host}/empty/")
    (tmp_path / "project").mkdir()
    (tmp_path / "project" / "package.json").write_text("{}")
    monkeypatch.chdir(tmp_path / "project")
    with server:
        yield host
        server.shutdown()


def fetched(package=TINY):
    return {path.name for path in (fetch_packages(Path(".cache"), (package,)) / "tiny").iterdir()}


@needs_npm
@pytest.mark.parametrize(
    "settings",
    [
        "registry=http://HOST/empty/\n@scope:registry=http://HOST/full/",
        "registry=http://HOST/empty/\nregistry=http://HOST/full/",
        "registry=http://HOST/${MIRROR}/",
        f"registry=http://HOST/private/\n//HOST/private/:_authToken={TOKEN}",
    ],
    ids=["scope", "last line", "variable", "token"],
)
def test_the_projects_npmrc_is_read_by_npms_rules(settings, host, monkeypatch):
    monkeypatch.setenv("MIRROR", "full")
    Path(".npmrc").write_text(settings.replace("HOST", host))
    assert fetched() == {"wanted.js", "NOTICE.txt"}


@needs_npm
def test_the_users_settings_may_be_elsewhere(host, tmp_path, monkeypatch):
    (tmp_path / "elsewhere").write_text(f"registry=http://{host}/full/")
    monkeypatch.setenv("npm_config_userconfig", str(tmp_path / "elsewhere"))
    assert "wanted.js" in fetched()


@needs_npm
def test_a_failure_is_told_in_npms_words():
    with pytest.raises(FetchError, match=r"(?s)E404.*/empty/"):
        fetched()


@pytest.mark.parametrize("variable", ["npm_config_registry", "NPM_CONFIG_REGISTRY"])
def test_without_node_the_environment_names_the_registry(variable, host, monkeypatch):
    monkeypatch.setenv("PATH", "")
    monkeypatch.setenv(variable, f"http://{host}/full/")
    assert fetched() == {"wanted.js", "NOTICE.txt"}


@pytest.mark.parametrize("path", [os.environ["PATH"], ""], ids=["as installed", "without node"])
def test_a_wrong_hash_is_refused_and_nothing_is_cached(path, host, monkeypatch):
    monkeypatch.setenv("PATH", path)
    monkeypatch.setenv("npm_config_registry", f"http://{host}/full/")
    with pytest.raises(FetchError, match="hash"):
        fetched(TINY._replace(sha512="other"))
    assert not list(Path(".cache").iterdir())

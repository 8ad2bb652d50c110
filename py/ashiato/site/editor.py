"""Lets the editor's modules find each other, with no bundler."""

import posixpath
import re

from ashiato.site.archives import Files
from ashiato.site.runtime import EDITOR

_IMPORT = re.compile(rb"""(?P<before>^(?:import|export|\}).* from )["'](?P<name>.+)["']""", re.M)


def link_editor(site: Files, runtime_name: str) -> Files:
    """Put a relative address in the place of each package's name in an import."""
    modules = {}
    for package in EDITOR:
        module = posixpath.basename(package.files[-1])
        modules[package.name.encode()] = f"{runtime_name}/{package.folder}/{module}"

    def link(path: str) -> bytes:
        def relative(match: re.Match[bytes]) -> bytes:
            if match["name"] not in modules:
                return match[0]
            address = posixpath.relpath(modules[match["name"]], posixpath.dirname(path))
            return match["before"] + f'"./{address}"'.encode()

        return _IMPORT.sub(relative, site[path])

    users = [path for path in site if path.endswith(".js") and re.search("/(editor|code)/", path)]
    return site | {path: link(path) for path in users}

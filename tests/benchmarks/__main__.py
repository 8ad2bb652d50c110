import argparse
import os
import platform

from benchmarks.checking import check, problems
from benchmarks.coding import code
from benchmarks.compiling import compiled
from benchmarks.estimating import estimate
from benchmarks.loading import load, school
from benchmarks.making import make
from benchmarks.marking import mark
from benchmarks.page import open_lab
from benchmarks.responding import frames, soak
from benchmarks.scaling import scale
from benchmarks.solving import count, korf, route, slide
from benchmarks.stalling import stalls

_SOLVERS = count, estimate, route, slide, korf
_PAGE = load, school, frames, stalls, code, compiled, check, problems, mark, make, scale, soak
GROUPS = {group.__name__: group for group in (*_SOLVERS, *_PAGE)}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="make bench ARGS=")
    parser.add_argument("groups", nargs="*", help=f"default: all of {', '.join(GROUPS)}")
    chosen = [GROUPS[name] for name in parser.parse_args().groups or GROUPS]
    with open_lab() as lab:
        versions = f"CPython {platform.python_version()}, Chromium {lab.browser.version}"
        print(f"{platform.machine()}, {os.cpu_count()} cores, {versions}")
        for group in chosen:
            group(lab)

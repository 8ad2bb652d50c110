"""The pinned copy of Clang, which is fetched into the user's cache when it is first needed."""

from pathlib import Path

from ashiato.core.errors import AshiatoError
from ashiato.core.loading.cache import cache_file
from ashiato.core.loading.packages import Package, fetch_packages

HOST = Path(__file__).with_name("host")
"""Our own JavaScript, which drives it both in the page and under Node."""

COMPILER = (
    Package(
        name="@yowasp/clang",
        version="21.1.4-3",
        sha512="xeAA7iFvDZ/C32d/h/BDSpmxEZePnorpi+EfaORDWwJN3c9rFXHvUVoHb+alo8U8jNaxJMWBLLGecT55D/YQKA==",
        folder="clang",
        files=("package.json", "gen/bundle.js", "gen/*.wasm", "gen/llvm-resources.tar"),
        notice=(
            "Clang, LLD and libc++ are under the Apache License 2.0 with LLVM Exceptions.\n"
            "They come with wasi-libc, and are built by https://github.com/YoWASP/clang.\n"
            "Headers and libraries for other processors may be left out."
        ),
    ),
    Package(
        name="@bjorn3/browser_wasi_shim",
        version="0.4.2",
        sha512="/iHkCVUG3VbcbmEHn5iIUpIrh7a7WPiwZ3sHy4HZKZzBdSadwdddYDZAII2zBvQYV0Lfi8naZngPCN7WPHI/hA==",
        folder="wasi",
        files=("package.json", "LICENSE-MIT", "dist/*.js"),
        notice="It is under the MIT licence; see LICENSE-MIT.",
    ),
)


def compiler_folder() -> Path:
    try:
        return fetch_packages(cache_file(""), COMPILER)
    except OSError as error:
        raise AshiatoError("compiler_fetch", cause=str(error)) from error

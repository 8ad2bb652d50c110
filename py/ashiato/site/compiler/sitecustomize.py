"""Goes into the page's standard library, where Python runs it before Pyodide's own imports."""

import sys
from zipimport import zipimporter


class QuickImporter(zipimporter):
    def get_filename(self, fullname: str) -> str:
        """The standard one loads the whole module just to learn this, and then loads it again."""
        module = f"{self.archive}/{self.prefix}{fullname.rpartition('.')[2]}"
        return f"{module}/__init__.py" if self.is_package(fullname) else f"{module}.py"


sys.path_hooks.insert(0, QuickImporter)
sys.path_importer_cache.clear()

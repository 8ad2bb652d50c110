/** Runs in_pyodide.py, in the Pyodide whose folder is the argument, on the current folder. */

import { join } from "node:path";
import { pathToFileURL } from "node:url";

const indexURL = process.argv[2];
const { loadPyodide } = await import(pathToFileURL(join(indexURL, "pyodide.mjs")).href);
// Tracebacks keep their lines, but not their columns, which would be a fifth of the download.
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
const pyodide = await loadPyodide({ indexURL, env });
pyodide.mountNodeFS("/work", process.cwd());
pyodide.FS.chdir("/work");
pyodide.runPython(pyodide.FS.readFile("in_pyodide.py", { encoding: "utf8" }));

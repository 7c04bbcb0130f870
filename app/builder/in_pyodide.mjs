// Runs bytecode.py inside Pyodide: node in_pyodide.mjs ARCHIVE CHECKOUT PACKAGES OUT
import { loadPyodide } from "pyodide";

const [archive, checkout, packages, out] = process.argv.slice(2);
const pyodide = await loadPyodide();
for (const [name, folder] of Object.entries({ checkout, packages, out })) {
  pyodide.mountNodeFS(`/${name}`, String(folder));
}
pyodide.runPython(`
import runpy, sys
sys.argv[1:] = ["${archive}"]
runpy.run_path("/checkout/app/builder/bytecode.py", run_name="__main__")
`);

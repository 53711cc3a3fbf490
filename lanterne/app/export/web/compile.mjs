// Compiles the numbered files of a folder with the browser's own Python. See pyodide.py.

import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import process from "node:process";
import { pathToFileURL } from "node:url";

const { loadPyodide } = await import(pathToFileURL(resolve("package/pyodide.mjs")));
const { optimize } = JSON.parse(readFileSync(resolve(process.argv[2], "job.json"), "utf8"));
// What is optimised goes with no source, so nothing could point at a column of it. Lines are kept.
const pyodide = await loadPyodide({ env: optimize ? { PYTHONNODEBUGRANGES: "1" } : {} });
pyodide.mountNodeFS("/job", process.argv[2]);
pyodide.runPython(`
import json, py_compile, warnings

warnings.simplefilter("ignore")
job = json.load(open("/job/job.json"))
for number, name in enumerate(job["names"]):
    py_compile.compile(
        f"/job/{number}", f"/job/{number}c", name, optimize=job["optimize"], quiet=2,
        invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
    )
`);

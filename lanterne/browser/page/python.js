// Starts Python from the files that were downloaded. The page and the composer each have one.

export const HOME = "/data";
const GLANCE = 100; // milliseconds. engine/watchdog.py has it too
const SIGALRM = 14;

export async function startPython({ about, files }, language) {
  const unpacking = Promise.all(about.bundles.map((each) => unpacked(each, files[each.path])));
  const address = (content, type) => URL.createObjectURL(new Blob([content], { type }));
  const module = (name) => import(address(files[`pyodide/${name}`], "text/javascript"));
  const [loader, engine] = await Promise.all(["pyodide.mjs", "pyodide.asm.mjs"].map(module));
  const [[[, library]], ...others] = await unpacking;

  // Pyodide can only be told where its WebAssembly is by an address that ends with the file's name.
  const indexURL = address(files["pyodide/pyodide.asm.wasm"], "application/wasm") + "#/";
  const stdLibURL = address(library);
  const python = await loader.loadPyodide({
    indexURL,
    stdLibURL,
    packageBaseUrl: indexURL,
    createPyodideModule: engine.default,
    lockFileContents: { info: { abi_version: "2026_0" }, packages: {} },
    enableRunUntilComplete: false,
    stdin: () => null,
    env: {
      LANTERNE_HOME: HOME,
      LANG: `${language}.UTF-8`,
      PYTHONDONTWRITEBYTECODE: "1",
      PYTHONUTF8: "1",
    },
  });
  URL.revokeObjectURL(stdLibURL);
  for (const [name, content] of others.flat()) writeFile(python.FS, `/program/${name}`, content);
  python.FS.mkdirTree(HOME);
  python.runPython(`import sys; sys.path[:1] = ["/program/pack", "/program/packages"]`);
  python.pyimport("lanterne.browser").install();
  return python;
}

export function writeFile(FS, path, content) {
  FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  FS.writeFile(path, content, { canOwn: true });
}

/** Returns `guarded(work)`, in which Python's watchdog gets its looks, with no second thread. */
export function watch(python) {
  let due = Infinity;
  python.setInterruptBuffer({
    get 0() {
      if (Date.now() < due) return 0;
      due = Date.now() + GLANCE;
      return SIGALRM;
    },
    set 0(_) {},
  });
  return (work) => {
    due = Date.now() + GLANCE;
    try {
      return work();
    } finally {
      due = Infinity;
    }
  };
}

/** Each file of a bundle: its name, and its bytes. */
export async function unpacked(bundle, blob) {
  const stream = blob.stream().pipeThrough(new DecompressionStream("gzip"));
  const all = new Uint8Array(await new Response(stream).arrayBuffer());
  let start = 0;
  return bundle.files.map(([name, size]) => [name, all.subarray(start, (start += size))]);
}

// Starts Python from the files that were downloaded. The page and the composer each have one.

export const HOME = "/data";
const GLANCE = 100; // milliseconds. engine/watchdog.py has it too
const SIGALRM = 14;

// These are linked before Python starts, so that they are in the same places at each visit.
const LIBRARIES = /^packages\/numpy\/(_core\/_multiarray_umath|random\/).*\.so$/;

/** What Python imports as `page`. Whoever starts it fills this in. */
export const page = {};

/**
 * With a `memory`, it carries on from that snapshot, and has no imports to do.
 * `engine` is an address for its WebAssembly. With `willRemember`, `memoryOf` can be used.
 */
export async function startPython({ about, files, engine, memory }, language, willRemember) {
  const unpacking = Promise.all(about.bundles.map((each) => unpacked(each, files[each.path])));
  const address = (content, type) => URL.createObjectURL(new Blob([content], { type }));
  const module = (name) => import(address(files[`pyodide/${name}`], "text/javascript"));
  const [loader, glue] = await Promise.all(["pyodide.mjs", "pyodide.asm.mjs"].map(module));
  const [[[, library]], ...others] = await unpacking;

  // Pyodide can only be told where its WebAssembly is by an address that ends with the file's name.
  engine ??= address(files["pyodide/pyodide.asm.wasm"], "application/wasm");
  const [indexURL, stdLibURL] = [`${engine}#/`, address(library)];
  const python = await loader.loadPyodide({
    indexURL,
    stdLibURL,
    packageBaseUrl: indexURL,
    async createPyodideModule(settings) {
      const made = await glue.default(settings);
      if (memory) made.growMemory(settings.INITIAL_MEMORY); // Pyodide asks for it, and is not heard
      return made;
    },
    lockFileContents: { info: { abi_version: "2026_0" }, packages: {} },
    enableRunUntilComplete: false,
    stdin: () => null,
    env: {
      LANTERNE_HOME: HOME,
      LANG: `${language}.UTF-8`,
      PYTHONDONTWRITEBYTECODE: "1",
      PYTHONUTF8: "1",
    },
    fsInit: (FS) => writeProgram(FS, others.flat()),
    _makeSnapshot: willRemember,
    _loadSnapshot: memory?.arrayBuffer(),
    _snapshotDeserializer: () => page,
  });
  URL.revokeObjectURL(stdLibURL);
  if (memory) python.pyimport("lanterne.browser").wake();
  else {
    python.registerJsModule("page", page);
    python.runPython(`import sys; sys.path[:1] = ["/program/pack", "/program/packages"]`);
    python.pyimport("lanterne.browser").install();
  }
  return python;
}

/** A snapshot, once the engine is imported. Nothing of the game or of the player's is in it yet. */
export function memoryOf(python) {
  python.pyimport("lanterne.browser.playing");
  const serializer = (value) => {
    if (value !== page) throw new Error("an import has kept something of the browser's");
    return "page";
  };
  return new Blob([python.makeMemorySnapshot({ serializer })]);
}

async function writeProgram(FS, files) {
  const folders = new Set(files.map(([name]) => name.slice(0, name.lastIndexOf("/"))));
  for (const folder of folders) FS.mkdirTree(`/program/${folder}`);
  FS.mkdirTree(HOME);
  for (const [name, content] of files) {
    if (LIBRARIES.test(name)) await FS.preloadFile("/program", name, content, true, true);
    else FS.writeFile(`/program/${name}`, content, { canOwn: true });
  }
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

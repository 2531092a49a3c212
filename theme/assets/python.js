// The worker that holds Python. It downloads all that a program needs before it starts on any of it.
const MOST_OUTPUT = 100_000;
const MOST_WRITES = 10_000;
const CORE = ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];
const vendor = (file) => new URL(`vendor/${file}`, import.meta.url).href;
const tell = (...event) => postMessage(event);
const fromNetwork = fetch;
const downloaded = new Map();
let manifest;
let python;
let queue = Promise.resolve();

// Pyodide hangs when one of its own requests fails, so it is handed files that are already here.
self.fetch = async (address) => new Response(downloaded.get(String(address)));

async function download(files) {
  const total = files.reduce((sum, file) => sum + manifest.bytes[file], 0);
  let received = 0;
  const one = async (file) => {
    const reader = (await fromNetwork(`${vendor(file)}?${manifest.bytes[file]}`)).body.getReader();
    const chunks = [];
    for (let chunk; (chunk = (await reader.read()).value); ) {
      chunks.push(chunk);
      tell("loading", (received += chunk.length) / total);
    }
    const blob = new Blob(chunks, { type: file.endsWith(".wasm") ? "application/wasm" : "" });
    if (blob.size !== manifest.bytes[file]) throw new Error(`${file} is an error page, or was cut short`);
    downloaded.set(vendor(file), blob);
  };
  await Promise.all([...files.map(one), import("./vendor/pyodide.mjs"), import("./vendor/pyodide.asm.mjs")]);
}

async function start() {
  const pyodide = await (await import("./vendor/pyodide.mjs")).loadPyodide();
  pyodide.setStdin({ stdin: () => null });
  pyodide.FS.mkdir("/workings");
  for (const [name, source] of Object.entries(manifest.modules)) pyodide.FS.writeFile(`/workings/${name}`, source);
  pyodide.runPython("import sys; sys.path.append('/workings')");
  return pyodide;
}

/** A library is loaded when the code names it: `lambdify(x, f, "numpy")` needs NumPy without importing it. */
async function prepare(code) {
  tell("loading", 0);
  manifest ??= await (await fromNetwork(vendor("python.json"))).json();
  const words = code.replace(/^\s*#.*/gm, "").split(/\W+/);
  const libraries = Object.keys(manifest.wheels).filter((name) => words.includes(name));
  const isNew = (file) => !downloaded.has(vendor(file));
  const wheels = [...new Set(libraries.flatMap((name) => manifest.wheels[name]))].filter(isNew);
  await download([...CORE.filter(isNew), ...wheels]);
  tell("loaded");
  python ??= await start();
  await python.loadPackage(wheels.map(vendor), { messageCallback() {} });
  for (const name of libraries) python.runPython(`import ${name}`);
  return libraries;
}

function connectOutput() {
  let [length, writes] = [0, 0];
  const stream = (isError, decoder = new TextDecoder()) => ({
    write(bytes) {
      if (length <= MOST_OUTPUT && writes <= MOST_WRITES) {
        tell("printed", decoder.decode(bytes.slice(0, MOST_OUTPUT), { stream: true }), isError);
        if ((length += bytes.length) > MOST_OUTPUT || ++writes > MOST_WRITES) tell("ended", "flooded");
      }
      return bytes.length;
    },
  });
  python.setStdout(stream(false));
  python.setStderr(stream(true));
}

async function serve({ code, session, onlyPrepare }) {
  const libraries = await prepare(code);
  if (onlyPrepare) return;
  connectOutput();
  tell("started");
  tell("ended", ...python.pyimport("_runner").run(code, session, libraries.includes("numpy")).toJs());
}

function fail(reason) {
  console.error(reason);
  tell("failed");
}

onunhandledrejection = ({ reason }) => fail(reason);
onmessage = ({ data }) => (queue = queue.then(() => serve(data)).catch(fail));

// The worker that runs a block. It loads Python on the first run, and a library when some code first imports it.
import { loadPyodide } from "./vendor/pyodide.mjs";

const MOST_OUTPUT = 100_000;
const MOST_WRITES = 10_000;
const vendor = (file) => new URL(`vendor/${file}`, import.meta.url).href;
const tell = (...event) => postMessage(event);
const plainFetch = fetch;
const manifest = fetch(vendor("python.json")).then((response) => response.json());
const installed = new Set();
let python;

/** Pyodide fetches its own files, so progress is counted as they pass. */
async function withProgress(name, files, load) {
  const { bytes } = await manifest;
  const total = files.reduce((sum, file) => sum + bytes[file], 0);
  let received = 0;
  const count = (chunk) => self.fetch !== plainFetch && tell("loading", name, (received += chunk.length) / total);
  self.fetch = async (...request) => {
    const response = await plainFetch(...request).catch(() => Response.error());
    if (!response.ok) return new Promise(() => tell("failed", "a file did not load")); // the page ends this worker
    response.clone().body.pipeTo(new WritableStream({ write: count }));
    return response;
  };
  tell("loading", name, 0);
  return load().finally(() => (self.fetch = plainFetch));
}

async function start() {
  const pyodide = await withProgress("Python", ["pyodide.asm.wasm", "python_stdlib.zip"], loadPyodide);
  pyodide.setStdin({ stdin: () => null });
  const runner = await (await fetch(vendor("runner.py"))).text();
  pyodide.runPython(runner, { filename: "runner" });
  return pyodide;
}

async function install(modules) {
  const { wheels } = await manifest;
  for (const module of modules.filter((name) => Object.hasOwn(wheels, name) && !installed.has(name))) {
    const errorCallback = (message) => tell("failed", message);
    await withProgress(module, wheels[module], () =>
      python.loadPackage(wheels[module].map(vendor), { messageCallback() {}, errorCallback }),
    );
    installed.add(module);
  }
}

function connectOutput() {
  let [length, writes] = [0, 0];
  const stream = (isError, decoder = new TextDecoder()) => ({
    write(bytes) {
      if (length <= MOST_OUTPUT && writes <= MOST_WRITES) {
        tell("printed", decoder.decode(bytes.slice(0, MOST_OUTPUT), { stream: true }), isError);
        if ((length += bytes.length) > MOST_OUTPUT || ++writes > MOST_WRITES) tell("flooded");
      }
      return bytes.length;
    },
  });
  python.setStdout(stream(false));
  python.setStderr(stream(true));
}

onunhandledrejection = ({ reason }) => tell("failed", reason.message);
onmessage = async ({ data: { code, session } }) => {
  python ??= await start();
  await install(python.globals.get("imports")(code, session).toJs());
  connectOutput();
  tell("started");
  const succeeded = python.globals.get("run")(code, session);
  tell("finished", succeeded ? "Ran in your browser" : "Ended with an error");
};

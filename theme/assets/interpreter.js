// The page's side of the worker that holds Python: one program at a time, and an ending for each, whatever happens.
const LONGEST_SILENCE_MS = 20_000;
const LEAVES_PYTHON_USABLE = ["ran", "raised", "narrow", "alone", "asked", "lacked"];
let worker;
let used;
let watchdog; // set while files are awaited
let listener;

/**
 * The site's own programs share a Python. One that the reader wrote gets a Python that nothing has touched, and
 * that nothing uses afterwards, since a program can change anything in it.
 */
export function run(program, newListener) {
  stop();
  if (program.edited && used) discard();
  listener = { program, ...newListener };
  send(program);
  used = true;
}

export function stop() {
  if (listener) end("stopped");
}

/** Starts the next Python while the reader types. */
export function renew(code) {
  if (listener || !used) return;
  discard();
  send({ code, onlyPrepare: true });
}

function send(message) {
  if (!worker) {
    worker = new Worker(new URL("python.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => hear(...data);
    worker.onerror = fail;
    awaitFiles(true);
  }
  worker.postMessage(message);
}

function hear(event, ...details) {
  if (event === "failed") return fail();
  if (event === "ended") return end(...details);
  awaitFiles(event === "loading");
  listener?.[event](...details);
}

function awaitFiles(waiting) {
  clearTimeout(watchdog);
  watchdog = waiting && setTimeout(fail, LONGEST_SILENCE_MS);
}

function fail() {
  end(watchdog ? "unloaded" : "crashed");
}

function end(ending, detail) {
  const { program, ended } = listener ?? {};
  listener = undefined;
  if (!LEAVES_PYTHON_USABLE.includes(ending)) discard();
  else if (program?.edited) renew(program.code);
  ended?.(ending, detail);
}

function discard() {
  if (worker) Object.assign(worker, { onmessage: null, onerror: null }).terminate();
  worker = undefined;
  used = false;
  awaitFiles(false);
}

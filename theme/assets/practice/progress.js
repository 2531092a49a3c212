// What the reader has done. Each try and each star has a key of its own, so no tab writes over another's work.
export const ROOT = new URL("../..", import.meta.url);
const PREFIX = `${ROOT.pathname}.progress.1/`;
const DAY = 86_400_000;
const GAPS_IN_DAYS = [1, 3, 7, 21];
const unsaved = new Map(); // what the browser refused to keep
export const UNKEPT = "This browser is not letting the site save, so nothing is kept after you leave this page.";

function stored() {
  try {
    return Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX));
  } catch {
    return [];
  }
}

function put(key, value) {
  unsaved.set(key, value);
  save();
  changed();
}

/** Whatever was refused is offered again, since there may be room by now. */
function save() {
  try {
    for (const [key, value] of unsaved) {
      localStorage.setItem(key, value);
      unsaved.delete(key);
    }
  } catch {} // isKept tells the reader
}
addEventListener("pagehide", save);

const changed = () => dispatchEvent(new Event("workings:progress"));
const keyOf = (name, kind, at) => `${PREFIX}${name}/${kind}/${at}`;

export function isKept() {
  try {
    localStorage.setItem(`${PREFIX}probe`, "");
    localStorage.removeItem(`${PREFIX}probe`);
    return !unsaved.size;
  } catch {
    return false;
  }
}

/** Calls `listener` now, and whenever this tab or another changes the progress. */
export function watch(listener) {
  addEventListener("workings:progress", listener);
  addEventListener("pageshow", listener);
  addEventListener("storage", ({ key }) => key !== `${PREFIX}probe` && listener());
  listener();
}

export const record = (name, result, at) => put(keyOf(name, "try", at), result);
export function star(name, on) {
  const last = histories().get(name)?.star?.at ?? 0; // an imported one may be from a clock that runs ahead
  put(keyOf(name, "star", Math.max(Date.now(), last + 1)), on ? "on" : "off");
}

/** By name: the tries, oldest first, and the latest star. */
export function histories() {
  const events = [...new Map([...stored(), ...unsaved])].map(([key, value]) => [...key.slice(PREFIX.length).split("/"), value]);
  const all = new Map();
  for (const [name, kind, time, value] of events.filter((event) => event.length === 4).sort((a, b) => a[2] - b[2])) {
    if (!all.has(name)) all.set(name, { tries: [] });
    if (kind === "try") all.get(name).tries.push({ at: Number(time), result: value });
    if (kind === "star") all.get(name).star = { at: Number(time), on: value === "on" };
  }
  return all;
}

/** A miss starts the schedule again. Solving moves it on only once the question is due. */
export function standing({ tries, star } = { tries: [] }, now = Date.now()) {
  let [step, dueAt] = [0, Infinity];
  for (const { at, result } of tries) {
    if (result === "solved" && at < dueAt) continue;
    step = result === "missed" ? 0 : step + 1;
    dueAt = at + (GAPS_IN_DAYS[step] ?? Infinity) * DAY;
  }
  const { result, at = 0 } = tries.at(-1) ?? {};
  return { new: !result, solved: result === "solved", missed: result === "missed", due: dueAt <= now, starred: Boolean(star?.on), at };
}

/** Adds histories to those that are here: all of them or, if the browser refuses, none. */
export function merge(incoming) {
  save();
  const here = new Map(stored());
  const fresh = [...incoming]
    .flatMap(([name, { tries, star }]) => [
      ...tries.map(({ at, result }) => [keyOf(name, "try", at), result]),
      ...(star ? [[keyOf(name, "star", star.at), star.on ? "on" : "off"]] : []),
    ])
    .filter(([key]) => !here.has(key));
  const written = [];
  try {
    for (const [key, value] of fresh) {
      localStorage.setItem(key, value);
      written.push(key);
    }
  } catch {
    for (const key of written) localStorage.removeItem(key);
    throw new Error("this browser's storage is blocked or full");
  }
  changed();
}

export function erase() {
  for (const [key] of stored()) localStorage.removeItem(key);
  unsaved.clear();
  changed();
}

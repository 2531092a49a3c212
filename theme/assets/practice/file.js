// Progress as a file. docs/contributing/practice.md documents the format.
const FORMAT = "workings-progress";
const VERSION = 1;
const MOST_BYTES = 5_000_000;
const NAME = /^(?=.{3,60}$)[a-z0-9]+(-[a-z0-9]+)*$/;
const TIME = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?(Z|[-+]\d\d:\d\d)$/;

export function written(histories) {
  const questions = Object.fromEntries([...histories].sort(([a], [b]) => (a < b ? -1 : 1)));
  const dated = (key, value) => (key === "at" ? new Date(value).toISOString() : value);
  return `${JSON.stringify({ format: FORMAT, version: VERSION, questions }, dated, 1)}\n`;
}

/** The histories in a file, or an error that says what is wrong with it. */
export async function opened(file) {
  need(file.size <= MOST_BYTES, "it is larger than 5 MB");
  const bytes = new Uint8Array(await file.arrayBuffer());
  const text = new TextDecoder({ 255: "utf-16le", 254: "utf-16be" }[bytes[0]] ?? "utf-8").decode(bytes);
  let saved;
  try {
    saved = JSON.parse(text);
  } catch {
    need(false, text.trim() ? "it is not JSON, or it was cut short" : "it is empty");
  }
  need(saved?.format === FORMAT, "it is not a progress file from this site");
  need(!(saved.version > VERSION), `it has version ${saved.version}, and this site reads version ${VERSION}`);
  need(saved.version === VERSION, "it has no valid version");
  need(isObject(saved.questions), "it lists no questions");
  return new Map(Object.entries(saved.questions).map(([name, history]) => [name, checked(name, history)]));
}

function checked(name, history) {
  need(NAME.test(name), `“${name.slice(0, 60)}” is not the name of a question`);
  need(Array.isArray(history?.tries), `${name} has no list of tries`);
  const time = ({ at }) => {
    need(TIME.test(at) && Date.parse(at) >= 0, `${name} has a time that cannot be read`);
    return Date.parse(at);
  };
  const tries = history.tries.map((each) => {
    need(["solved", "missed"].includes(each?.result), `${name} has a try that is neither solved nor missed`);
    return { at: time(each), result: each.result };
  });
  const { star } = history;
  need(star === undefined || typeof star?.on === "boolean", `${name} has a star that is neither on nor off`);
  return { tries, star: star && { at: time(star), on: star.on } };
}

const isObject = (value) => !Array.isArray(value) && typeof value === "object" && value !== null;

function need(condition, reason) {
  if (!condition) throw new Error(reason);
}

// Outlines as path data. Steps are relative, so a glyph is the same text wherever it stands, and gzip stores it once.
const made = new Map();

/** A glyph of the font, `scale` times its size and the right way up. */
export function glyph(outline, scale, x, y) {
  if (!made.has(outline)) made.set(outline, {});
  const { first, steps } = (made.get(outline)[scale] ??= relative(outline, scale));
  return `M${numbers([Math.round(x) + first[0], Math.round(y) + first[1]])}${steps}`;
}

/** A fraction's bar or a root's. It turns the same way as a glyph, so that the two do not cancel where they overlap. */
export function rule(left, top, width, height) {
  const [x, y, across, down] = [left, top, width, height].map(Math.round);
  return `M${numbers([x, y])}v${down}h${across}v${-down}z`;
}

const numbers = (values) => values.join(" ").replaceAll(" -", "-");

function relative(outline, scale) {
  let [first, start, at, steps, previous] = [null, null, null, "", ""];
  for (const [, command, text] of outline.matchAll(/([a-z])([^a-z]*)/gi)) {
    if (!"MLCQZ".includes(command)) throw new Error(`the font draws with the unknown command ${command}`);
    const points = (text.match(/-?[\d.]+/g) ?? []).map((value, index) => Math.round(value * (index % 2 ? -scale : scale)));
    if (first) {
      const letter = command.toLowerCase();
      const step = numbers(points.map((value, index) => value - at[index % 2]));
      steps += (letter !== previous ? letter : step.startsWith("-") ? "" : " ") + step;
      previous = letter;
    }
    first ??= points;
    if (command === "M") start = points;
    at = command === "Z" ? start : points.slice(-2);
  }
  return { first, steps };
}

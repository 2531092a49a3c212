// MathJax nests a group for every symbol. A flat list of glyphs has a third of the elements, and lays out sooner.
import { createHash } from "node:crypto";

const names = new Map();

function glyphName(outline) {
  if (!names.has(outline)) names.set(outline, "G" + createHash("sha1").update(outline).digest("base64url").slice(0, 7));
  return names.get(outline);
}

const round = (value, digits = 0) => Number(value.toFixed(digits));
const IDENTITY = { sx: 1, sy: 1, x: 0, y: 0 };

/** `place` after a transform, or null if that does more than move and scale. */
function moved(place, transform = "") {
  for (const [, name, values] of transform.matchAll(/(\w+)\(([^)]*)\)/g)) {
    const [a, b] = values.trim().split(/[\s,]+/).map(Number);
    if (name === "translate") place = { ...place, x: place.x + place.sx * a, y: place.y + place.sy * (b ?? 0) };
    else if (name === "scale") place = { ...place, sx: place.sx * a, sy: place.sy * (b ?? a) };
    else return null;
  }
  return place;
}

/** The drawing's elements, the glyphs that they use, and its box in ems. The page flips each glyph upright. */
export function flatten(adaptor, svg) {
  const glyphs = {};

  function write(node, outer) {
    const { transform, fill, d } = node.attributes ?? {};
    const place = moved(outer, transform);
    if (place && node.kind === "g") {
      const inside = node.children.map((child) => write(child, place)).join("");
      return /^#?\w+$/.test(fill ?? "") && fill !== "currentColor" ? `<g color="${fill}">${inside}</g>` : inside;
    }
    if (place && node.kind === "path" && node.attributes["data-c"] && place.sx === -place.sy) {
      if (!d) return "";
      glyphs[glyphName(d)] = d;
      const [x, y, scale] = [round(place.x / place.sx), round(place.y / place.sx), round(place.sx, 3)];
      const position = (x ? ` x="${x}"` : "") + (y ? ` y="${y}"` : "");
      return `<use href="#${glyphName(d)}"${position}${scale === 1 ? "" : ` transform="scale(${scale})"`}/>`;
    }
    const matrix = [outer.sx, 0, 0, outer.sy, outer.x, outer.y].map((value) => round(value, 3));
    return `<g transform="matrix(${matrix.join(" ")})">${adaptor.outerHTML(node).replace(/ data-(?!line|frame)[\w-]+="[^"]*"/g, "")}</g>`;
  }

  const box = svg.attributes.viewBox;
  if (!box) throw new Error("this layout needs the whole width of the page: use aligned or gathered");
  const [, top, width, height] = box.split(" ").map((value) => Number(value) / 1000);
  const body = svg.children.map((child) => write(child, IDENTITY)).join("");
  return { body, glyphs, box, width: round(width, 2), height: round(height, 2), depth: round(top + height, 2) };
}

// MathJax nests a group for every symbol. One path for a whole formula is far quicker for a browser to style and lay out.
import { glyph, rule } from "./outline.mjs";

const UNITS_PER_EM = 250; // whole units then miss by a tenth of a phone's pixel at most
const SHRINK = UNITS_PER_EM / 1000;
const round = (value, digits = 0) => Number(value.toFixed(digits));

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

const isRule = (node) => node.kind === "rect" && Object.keys(node.attributes).every((name) => /^(x|y|width|height)$/.test(name));
const hasGround = (node) => node.children?.some((child) => child.attributes?.["data-bgcolor"]);

/** The elements of one of MathJax's drawings, and its sizes in ems. */
export function flatten(adaptor, svg) {
  /** `nodes` in one colour. What cannot join the path, such as a background, lies under it. */
  function layer(nodes, within, coloured) {
    let [path, others] = ["", ""];

    function add(node, outer) {
      const { transform, fill, d, x = 0, y = 0, width, height, "data-c": character } = node.attributes ?? {};
      const place = moved(outer, transform);
      const upright = place && place.sx > 0 && place.sx === -place.sy;
      if (place && node.kind === "g") {
        const own = /^#?\w+$/.test(fill ?? "") && fill !== "currentColor" && fill;
        // A background keeps its colour in dark mode, so the ink on it must too.
        const colour = own || (!coloured && hasGround(node) && "black");
        if (colour) others += `<g color="${colour}">${layer(node.children, place, true)}</g>`;
        else for (const child of node.children) add(child, place);
      } else if (upright && node.kind === "path" && character) {
        if (d) path += glyph(d, place.sx, place.x, place.y);
      } else if (upright && isRule(node) && height * place.sx >= 1) {
        path += rule(place.x + place.sx * x, place.y + place.sy * (+y + +height), width * place.sx, height * place.sx);
      } else {
        const matrix = [outer.sx, 0, 0, outer.sy, outer.x, outer.y].map((value) => round(value, 4));
        const html = adaptor.outerHTML(node).replace(/ (data-(?!line|frame)[\w-]+|style)="[^"]*"/g, "");
        others += `<g transform="matrix(${matrix.join(" ")})">${html}</g>`;
      }
    }

    for (const node of nodes) add(node, within);
    return others + (path && `<path d="${path}"/>`);
  }

  if (!svg.attributes.viewBox) throw new Error("this layout needs the whole width of the page: use aligned or gathered");
  const box = svg.attributes.viewBox.split(" ").map(Number);
  const [, top, width, height] = box.map((value) => value / 1000);
  return {
    body: layer(svg.children, { sx: SHRINK, sy: SHRINK, x: 0, y: 0 }, false),
    box: box.map((value) => round(value * SHRINK, 1)).join(" "),
    width: round(width, 2),
    height: round(height, 2),
    depth: round(top + height, 2),
  };
}

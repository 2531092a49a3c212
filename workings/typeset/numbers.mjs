// \equationnumber{...}, which numbering.py writes. MathJax's own \tag needs the width of the page, which a build does not know.
const GAP = "2em";

/** Registers the TeX package "numbers". */
export function defineNumbers({ Configuration: { Configuration }, TokenMap: { CommandMap } }) {
  new CommandMap("numbers", {
    equationnumber(parser, name) {
      const number = parser.create("node", "TeXAtom", [parser.ParseArg(name)]);
      parser.configuration.addNode("equationnumber", number);
      parser.Push(number);
    },
  });
  Configuration.create("numbers", { handler: { macro: ["numbers"] }, postprocessors: [placeNumbers] });
}

/** A number goes into a last column of the table that it stands in, or else after the whole formula. */
function placeNumbers({ data: { root, nodeFactory, nodeLists } }) {
  const create = (kind, children, attributes) => nodeFactory.create("node", kind, children, attributes);
  const columns = new Map();
  for (const number of nodeLists.equationnumber ?? []) {
    number.parent.childNodes.splice(number.parent.childIndex(number), 1);
    const spaced = [create("mspace", [], { width: GAP }), number];
    let row = number.parent;
    while (row && !row.isKind("mtr")) row = row.parent;
    if (!row) {
      for (const node of spaced) root.appendChild(node);
      continue;
    }
    const table = row.parent;
    if (!columns.has(table)) columns.set(table, Math.max(...table.childNodes.map((each) => each.childNodes.length)));
    while (row.childNodes.length < columns.get(table)) row.appendChild(create("mtd", []));
    row.appendChild(create("mtd", spaced, { columnalign: "right" }));
  }
}

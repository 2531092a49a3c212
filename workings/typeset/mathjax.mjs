// Answers each line of input, a JSON list of [tex, display], with a line that holds a drawing or an error for each.
import { createRequire } from "node:module";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { mathml, plainText } from "./mathml.mjs";
import { defineNumbers } from "./numbers.mjs";
import { flatten } from "./svg.mjs";

// With all that MathJax in a browser loads on demand, except HTML and new commands. Loading them now means
// that no formula's meaning depends on those before it.
const EXTENSIONS = `action ams amscd bbox boldsymbol braket bussproofs cancel cases color configmacros enclose extpfeil
  mathtools mhchem textmacros unicode verb`.split(/\s+/);
const BREAK_ABOVE_EM = 12; // a longer inline formula may break across lines
const SPACES_EM = [0, 0.111, 0.167, 0.222, 0.278, 0.333]; // by the size of an <mjx-break>
const load = createRequire(join(process.argv[2], "index.js"));

const MathJax = await load("mathjax").init({
  loader: { load: ["input/tex-base", "output/svg", ...EXTENSIONS.map((name) => `[tex]/${name}`)], require: load },
  tex: {
    packages: ["base", "numbers", ...EXTENSIONS],
    macros: { bm: ["\\boldsymbol{#1}", 1], require: ["", 1] },
    formatError: (_, error) => {
      throw error;
    },
  },
  svg: { fontCache: "none", displayOverflow: "overflow", blacker: 0 },
  startup: {
    typeset: false,
    ready() {
      defineNumbers(globalThis.MathJax._.input.tex);
      globalThis.MathJax.startup.defaultReady();
    },
  },
});
const { document, adaptor } = MathJax.startup;
const [tex] = document.inputJax;

function draw(source, display, breaks = false) {
  const item = new document.options.MathItem(source, tex, display);
  item.start.node = adaptor.body(document.document);
  item.setMetrics(16, 8, 1e6, 1);
  tex.reset();
  item.compile(document);
  // A drawing stands still: of \toggle, \texttip and \mathtip it shows the first part.
  for (const action of item.root.findNodes("maction")) action.parent.replaceChild(action.childNodes[0], action);
  const said = { mathml: mathml(item.root, display), text: plainText(item.root) };
  document.outputJax.options.linebreaks.inline = breaks;
  const pieces = [];
  for (const node of document.outputJax.typeset(item, document).children) {
    if (node.kind === "svg") pieces.push({ ...flatten(adaptor, node), gap: 0 });
    else if (pieces.length) pieces.at(-1).gap = gapOf(node);
  }
  return !display && !breaks && pieces[0].width > BREAK_ABOVE_EM ? draw(source, display, true) : { pieces, ...said };
}

/** An <mjx-break> is a space of 1 em, less its letter spacing. */
function gapOf({ attributes: { size, style } }) {
  return style ? Number((1 + parseFloat(style.split(":")[1])).toFixed(3)) : (SPACES_EM[size] ?? 0);
}

for await (const line of createInterface({ input: process.stdin })) {
  const answers = [];
  for (const [source, display] of JSON.parse(line)) {
    try {
      // MathJax throws to wait for a part of its font, and is then called again.
      answers.push(await MathJax._.mathjax.mathjax.handleRetriesFor(() => draw(source, display)));
    } catch (error) {
      answers.push({ error: String(error.message) });
    }
  }
  process.stdout.write(JSON.stringify(answers) + "\n");
}

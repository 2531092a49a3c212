// Answers each line of input, a JSON list of [tex, display], with a line that holds a drawing or an error for each.
import { createRequire } from "node:module";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { mathml, plainText } from "./mathml.mjs";
import { flatten } from "./svg.mjs";

const EXTENSIONS = ["ams", "boldsymbol", "cancel", "cases", "color", "mathtools", "textmacros", "configmacros"];
const load = createRequire(join(process.argv[2], "index.js"));

const MathJax = await load("mathjax").init({
  loader: { load: ["input/tex-base", "output/svg", ...EXTENSIONS.map((name) => `[tex]/${name}`)], require: load },
  tex: {
    packages: ["base", ...EXTENSIONS],
    macros: { bm: ["\\boldsymbol{#1}", 1] },
    formatError: (_, error) => {
      throw error;
    },
  },
  svg: { fontCache: "none", linebreaks: { inline: false }, displayOverflow: "overflow", blacker: 0 },
  startup: { typeset: false },
});
const { document, adaptor } = MathJax.startup;
const [tex] = document.inputJax;

function draw(source, display) {
  const item = new document.options.MathItem(source, tex, display);
  item.start.node = adaptor.body(document.document);
  item.setMetrics(16, 8, 1e6, 1);
  tex.reset();
  item.compile(document);
  const drawing = flatten(adaptor, adaptor.firstChild(document.outputJax.typeset(item, document)));
  return { ...drawing, mathml: mathml(item.root, display), text: plainText(item.root) };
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

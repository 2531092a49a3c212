// A formula for those who cannot see the drawing: MathML for screen readers, plain text for contents lists and search.
const KEPT = ["mathvariant", "linethickness", "accent", "notation"];
// MathJax's own variants start with a dash. These have a name in MathML, and the rest say nothing of meaning.
const VARIANTS = { "-tex-calligraphic": "script", "-tex-bold-calligraphic": "bold-script", "-tex-mathit": "italic" };
const escaped = (text) => String(text).replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

export function mathml(root, display) {
  return `<math${display ? ' display="block"' : ""}>${root.childNodes.map(contents).join("")}</math>`;
}

const contents = (node) => (node.isInferred ? node.childNodes.map(element).join("") : element(node));

function element(node) {
  if (node.kind === "text") return escaped(node.getText());
  if (node.isInferred || ["TeXAtom", "mrow", "mstyle", "mpadded"].includes(node.kind)) {
    return node.childNodes.length === 1 ? element(node.childNodes[0]) : `<mrow>${node.childNodes.map(contents).join("")}</mrow>`;
  }
  const attributes = KEPT.map((name) => [name, node.attributes.getExplicit(name)])
    .map(([name, value]) => [name, String(value).startsWith("-") ? VARIANTS[value] : value])
    .map(([name, value]) => (value === undefined ? "" : ` ${name}="${escaped(value)}"`));
  return `<${node.kind}${attributes.join("")}>${node.childNodes.filter(Boolean).map(contents).join("")}</${node.kind}>`;
}

const script = (from, to, sign) => (text) =>
  [...text].every((c) => from.includes(c)) ? [...text].map((c) => to[from.indexOf(c)]).join("") : sign + grouped(text);
const raised = script("0123456789+−nT⊤′∗", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿᵀᵀ′*", "^");
const lowered = script("0123456789+−ijkmnpt", "₀₁₂₃₄₅₆₇₈₉₊₋ᵢⱼₖₘₙₚₜ", "_");
const grouped = (text) => (/^[\p{L}\d.]*$|^.$/u.test(text) ? text : `(${text})`);
const ACCENTS = { "¯": "\u0304", "―": "\u0304", "^": "\u0302", "ˆ": "\u0302", "~": "\u0303", "˜": "\u0303" };

export function plainText(node) {
  if (!node) return "";
  if (node.kind === "text") return node.getText().replace(/[\u2061-\u2064]/g, " ");
  const parts = node.childNodes.map(plainText);
  const [base, first, second] = parts;
  switch (node.kind) {
    case "mo": return /^[=<>≤≥≈∈∼]$/.test(base) ? ` ${base} ` : base === "," ? ", " : parts.join("");
    case "mover": return base + (ACCENTS[first] ?? raised(first));
    case "msup": return base + raised(first);
    case "msub": case "munder": return base + lowered(first);
    case "msubsup": case "munderover": return base + lowered(first) + raised(second);
    case "mfrac": return `${grouped(base)}/${grouped(first)}`;
    case "msqrt": return `√${grouped(base)}`;
    case "mtable": return parts.join("; ");
    case "mtr": return parts.join(" ");
    case "mphantom": return "";
    case "mspace": return " ";
    default: return parts.join("");
  }
}

// Turns what a reader typed into a number. Only an expression needs math.js, which is fetched for the first one.
export class Unreadable extends Error {}

const LONGEST = 200;
const PATIENCE_MS = 20_000;
const NUMBER = /^([-+]?(?=\.?\d)(\d*)\.?(\d*))(?:e([-+]?\d+)|\s*\*\s*10\s*\^\s*\(?([-+]?\d+)\)?)?\s*(%?)$/;
const SPELLINGS = [
  [/[⁻⁰¹²³⁴-⁹]+/g, (power) => `^(${power.normalize("NFKC")})`],
  [/[₀-₉]+/g, "_$& "],
  [/(?<![\d.,])(\d+) ?([¼-¾⅐-⅞])/g, "($1+$2)"],
  [/[¼-¾⅐-⅞]/g, "($&)"],
  [/[^]+/, (text) => text.normalize("NFKC").toLowerCase().trim()],
  [/^[=≈~]\s*|[$£€\p{Cf}]|(?<=[\d)%])\.$/gu, ""],
  [/[−\p{Pd}]/gu, "-"],
  [/^([-+])\s+/, "$1"],
  [/[×·⋅∗]|(?<=[\d)]\s*)x(?=\s*[\d(])/g, "*"],
  [/[÷⁄∕]/g, "/"],
  [/\*\*/g, "^"],
  [/[[{]/g, "("],
  [/[\]}]/g, ")"],
  [/π/g, " pi "],
  [/√/g, " sqrt "],
  [/(?<![\d.,_]|log)[1-9]\d{0,2}(?:[ '’]\d{3})+(?![\d/])/g, (digits) => digits.replace(/\D/g, "")],
  [/log_(2|10)(?!\d)/g, "log$1 "],
  [/(?<![a-z])(sqrt|ln|log(?:2|10)(?=\s+[\dpe])|log(?!(?:2|10)\s+[\dpe])|exp)\s*(\d+(?:[.,]\d+)?|pi\b|e\b)(?![\d.,]*\s*[\^!a-z(])/g, "$1($2)"],
  [/(\d+)\s*(?:choose|c)\s*(\d+)/g, "c($1,$2)"],
  [/(?<![a-z])(?:c|ncr|choose|comb|binom|binomial)\s*\(([^(),]*),/g, "combinations($1;"],
];
/** What else a reader may have meant, and how to make that plain. */
export const OTHER_READINGS = [
  [/(?<![\d.,])[1-9]\d{0,2}(\.\d{3})+(?![\d.,])/g, (number) => number.replaceAll(".", ""), "A point marks decimals here. Write thousands without it."],
  [/(?<=\d),(?=000(?!\d))/g, ".", "That comma marks thousands here. For decimals, use a point."],
  [/(?<=\d)e(?=[-−+]\d)/g, "*e", "2e-1 means 0.2 here. For the number e, write 2*e - 1."],
  [/(?<=\d)\s*e\s*([-−+])\s*(?=\d)/gi, "e$1", "Write a power of ten without spaces, as in 2e-3."],
  [/log\s*\(([^(),]+),(\d+)\)/gi, "(log($1)/log($2))", "log takes one number. For another base, write log(8)/log(2)."],
  [/^\s*([\d.]+\s*\/\s*[\d.]+)\s*%\s*$/, "($1)/100", "The % applies to the last number only. Give the fraction without it."],
  [/(?<=[.,]\d*)\((\d+)\)\s*$/, (_, digits) => digits.repeat(17), "Write a recurring decimal as a fraction, or round it."],
];
const DIVISION = "It is not clear how much stands under the division. Add brackets, as in 1/(2e) or (1/2)*e.";
const OPERATORS = ["add", "subtract", "multiply", "divide", "pow", "unaryMinus", "unaryPlus", "factorial"];
const FUNCTIONS = "sqrt cbrt exp log log2 log10 sin cos tan asin acos atan abs floor ceil factorial combinations".split(" ");
const ALIASES = { ln: "log", arcsin: "asin", arccos: "acos", arctan: "atan" };
let library;

/** The value; for a plain number also its significant figures and the size of its last digit. `doubt` says what else it could be. */
export async function read(typed, language) {
  const { text, doubt } = tidied(typed, language);
  const number = NUMBER.exec(text);
  if (!number) return { hasDecimals: text.includes("."), doubt, ...(await evaluated(text)) };
  const [, mantissa, whole, fraction, exponent, power, percent] = number;
  const shift = Number(exponent ?? power ?? 0) - (percent ? 2 : 0);
  const digits = (whole + fraction).replace(/^0+/, "");
  const zeros = mantissa.includes(".") ? 0 : digits.match(/0*$/)[0].length; // these may only hold the place
  const value = finite(Number(`${mantissa}e${shift}`));
  return { value, figures: digits.length, zeros, shift, unit: 10 ** (shift - fraction.length), hasDecimals: Boolean(fraction), doubt };
}

/** Starts the download while the reader is still typing. */
export function prepare(typed) {
  if (/[^\d\s.,%-]/.test(typed)) mathjs().catch(() => {}); // Check tries again, and reports it
}

function tidied(typed, language) {
  if (typed.length > LONGEST) throw new Unreadable(`An answer can have at most ${LONGEST} characters.`);
  const spelt = SPELLINGS.reduce((text, [pattern, meaning]) => text.replace(pattern, meaning), typed).trim();
  if (!spelt) throw new Unreadable("Type a number or an expression first.");
  if (/\d\s+\d/.test(spelt)) throw new Unreadable("Two numbers stand side by side. Put a sign between them, as in 1 + 1/2.");
  if (spelt.includes("!!")) throw new Unreadable("Write a double factorial out as a product.");
  let doubt;
  const text = spelt.replace(/[\d.]*\d,\d[\d.,]*/g, (number) => {
    const [grouped, decimal] = [number.replaceAll(",", ""), number.replaceAll(".", "").replace(",", ".")];
    const canGroup = /^[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/.test(number);
    const canBeDecimal = /^(\d+|[1-9]\d{0,2}(\.\d{3})+),\d+$/.test(number);
    if (!canGroup && !canBeDecimal) throw new Unreadable(`The commas in ${number} mark neither thousands nor decimals.`);
    if (canGroup !== canBeDecimal || number.endsWith(",000")) return canGroup ? grouped : decimal;
    doubt = `${number} could be ${grouped} or ${decimal}. Write it without the comma.`;
    return (0.5).toLocaleString(language).includes(",") ? decimal : grouped;
  });
  if (text.includes(",")) throw new Unreadable("Give one number. A comma can mark thousands or decimals, with no space after it.");
  return { text: text.replaceAll(";", ",").replace(/[a-z]+/g, (word) => (Object.hasOwn(ALIASES, word) ? ALIASES[word] : word)), doubt };
}

async function evaluated(text) {
  // math.js takes 1 - 20% for a discount, and 5 % 2 for a remainder.
  const plain = text.replace(/([\d.]+)\s*%(?!\s*[\d(])/g, "($1/100)");
  const stray = plain.match(/[^\da-z\s.,()+*/^!-]/u);
  if (stray) throw new Unreadable(`“${stray[0]}” has no meaning here. Give one number, such as 1/6 or sqrt(2) - 1.`);
  if (/\/\s*-?(?:[\d.]+(?![\d.]|e[-+]?\d)|pi\b|e\b|\([^()]*\))\s*[a-z(]/.test(text)) throw new Unreadable(DIVISION);
  const math = await mathjs();
  try {
    const tree = math.parse(plain);
    tree.traverse(refuseUnlessArithmetic);
    const value = finite(tree.evaluate({ combinations: (n, k) => (Math.min(k, n - k) > 1000 ? Infinity : math.combinations(n, k)) }));
    const isUnclear = tree.filter(({ fn, args }) => fn === "divide" && args[1].implicit).length; // as in 10!/3!7!
    return isUnclear ? { value, doubt: DIVISION } : { value };
  } catch (error) {
    throw error instanceof Unreadable ? error : new Unreadable(`That is not a whole expression: ${error.message}.`);
  }
}

function refuseUnlessArithmetic(node, place) {
  if (node.isSymbolNode && !(place === "fn" ? FUNCTIONS : ["e", "pi"]).includes(node.name)) {
    const advice = FUNCTIONS.includes(node.name) ? `needs brackets, as in ${node.name}(2)` : "is not known. Use numbers, e, pi, and functions such as sqrt, exp and log, with no unit";
    throw new Unreadable(`“${node.name}” ${advice}.`);
  }
  const allowed = node.isSymbolNode || node.isConstantNode || node.isParenthesisNode || node.isFunctionNode || OPERATORS.includes(node.fn);
  if (!allowed) throw new Unreadable("Use only + - * / ^ ! and brackets between numbers.");
}

function finite(value) {
  if (!Number.isFinite(value)) throw new Unreadable("That does not come to a finite real number.");
  return value;
}

function mathjs() {
  return (library ??= new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement("script"), { src: new URL("../vendor/math.js", import.meta.url) });
    const fail = () => {
      clearTimeout(timer);
      library = undefined;
      reject(new Unreadable("The calculator did not load. Try again, or type a decimal."));
    };
    const timer = setTimeout(fail, PATIENCE_MS);
    script.onerror = fail;
    script.onload = () => {
      clearTimeout(timer);
      resolve(window.math);
    };
    document.head.append(script);
  }));
}

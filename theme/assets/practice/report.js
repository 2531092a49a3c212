// What ends a round or a mock interview: each result, and what to read.
function element(tag, children, properties = {}) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

const labelOf = (name) => (name.startsWith("unnamed-") ? "A question" : name[0].toUpperCase() + name.slice(1).replaceAll("-", " "));

/** Each question has a `result`, unless it was not answered. */
export function reportOf(questions) {
  const results = questions.map(({ name, grade, result }) =>
    element("li", [element("a", [labelOf(name)], { href: `?q=${name}` }), ` (${grade}): `, element("b", [result ?? "not answered"])]),
  );
  const pages = new Set(questions.filter(({ result }) => result !== "solved").map(({ page }) => page));
  const reading = [...pages].map(({ url, title }) => element("li", [element("a", [title], { href: url })]));
  return [
    element("ol", results),
    element("h3", ["What to read"]),
    reading.length ? element("ul", reading) : element("p", ["Nothing: you solved them all."]),
  ];
}

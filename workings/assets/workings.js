// What the plugin's HTML needs in the browser: sliders move, marks explain themselves, and a formula can be selected and copied.
(() => {
  setTimeout(() => document.documentElement.toggleAttribute("data-wk-drawn", true));

  const fetched = new WeakSet();

  document.addEventListener("input", ({ target: slider }) => {
    if (!slider.matches(".wk-slider input")) return;
    const image = slider.closest("figure").querySelector("img");
    const stops = JSON.parse(slider.dataset.stops).map(([value, file]) => [value, new URL(file, image.src).href]);
    if (!fetched.has(slider)) for (const [, address] of stops) new Image().src = address;
    fetched.add(slider);
    const [value, address] = stops[slider.value];
    image.src = address;
    slider.parentElement.querySelector("b").textContent = value;
    slider.setAttribute("aria-valuetext", value);
  });

  document.addEventListener("click", async ({ target: button }) => {
    if (!button.matches(".wk-copy")) return;
    await navigator.clipboard.writeText(button.closest(".wk-display").firstChild.dataset.tex);
    button.ariaLabel = "Copied";
    setTimeout(() => (button.ariaLabel = "Copy LaTeX"), 1500);
  });

  const accounts = new WeakMap();
  let programs = 0;

  function element(tag, properties, ...children) {
    const node = Object.assign(document.createElement(tag), properties);
    node.append(...children);
    return node;
  }

  function declaration(key) {
    const line = document.querySelector(`[data-given="${key}"]`);
    return element("li", {}, ...(line.content ?? line).cloneNode(true).childNodes);
  }

  /** What a mark says when it is pressed. */
  function accountOf(mark) {
    const { says, givens } = mark.dataset;
    const account = element("div", { className: "wk-account", role: "note" }, element("p", {}, says));
    if (givens) account.append(element("p", {}, "Given:"), element("ul", {}, ...givens.split(" ").map(declaration)));
    for (const story of mark.closest("small").querySelectorAll(".wk-story")) account.append(story.content.cloneNode(true));
    for (const program of account.querySelectorAll("pre")) {
      // Material gives a copy button only to the blocks that a page starts with, but it serves any.
      program.id = `wk-story-${++programs}`;
      const copy = element("button", { className: "md-code__button", title: "Copy to clipboard" });
      Object.assign(copy.dataset, { mdType: "copy", clipboardTarget: `#${program.id} > code` });
      program.querySelector("code").before(element("nav", { className: "md-code__nav" }, copy));
      program.querySelector("code").tabIndex = 0;
    }
    account.addEventListener("keydown", (event) => closeOnEscape(event, mark));
    mark.addEventListener("keydown", (event) => closeOnEscape(event, mark));
    return account;
  }

  function closeOnEscape({ key, target }, mark) {
    if (key !== "Escape" || mark.ariaExpanded !== "true" || target.isContentEditable || target.matches("textarea")) return;
    mark.click();
    mark.focus();
  }

  // An account stands below the display, table or paragraph, or at the end of a list's item. Each of these shows one at a time.
  document.addEventListener("click", ({ target: mark }) => {
    if (!mark.matches(".wk-why")) return;
    const table = mark.closest(".md-typeset__scrollwrap") ?? mark.closest("table");
    const host = table ?? mark.closest(".wk-display, p, summary, h1, h2, h3, h4, h5, h6, li, dd, figcaption, div");
    const opening = mark.ariaExpanded === "false";
    for (const open of host.querySelectorAll('.wk-why[aria-expanded="true"]')) {
      open.ariaExpanded = "false";
      accounts.get(open).hidden = true;
    }
    if (!opening) return;
    if (!accounts.has(mark)) {
      accounts.set(mark, accountOf(mark));
      host[host.matches("li, dd, figcaption") ? "append" : "after"](accounts.get(mark));
      for (const block of accounts.get(mark).querySelectorAll(".highlight")) {
        block.dispatchEvent(new Event("workings:block", { bubbles: true }));
      }
    }
    mark.ariaExpanded = "true";
    Object.assign(accounts.get(mark), { hidden: false }).scrollIntoView({ block: "nearest" });
  });

  // To a browser, a drawing ends the paragraph that a triple click selects.
  document.addEventListener("click", ({ detail, target }) => {
    const block = detail >= 3 && target.closest("mjx-container[display], p, li, td, th, dd, figcaption, h1, h2, h3, h4, div");
    if (!block || block.matches("div") || !block.closest("article") || target.closest("button")) return;
    getSelection().selectAllChildren(block);
    const nested = block.querySelector(":scope > :is(ul, ol, div)");
    if (nested) getSelection().getRangeAt(0).setEndBefore(nested);
  });

  // A browser highlights no drawing.
  document.addEventListener("selectionchange", () => {
    const selection = getSelection();
    for (const formula of document.querySelectorAll(selection.isCollapsed ? ".wk-selected" : "mjx-container")) {
      formula.classList.toggle("wk-selected", !selection.isCollapsed && selection.containsNode(formula.firstChild, true));
    }
  });

  const formulaAround = (node) => (node.closest ? node : node.parentElement).closest("mjx-container");

  document.addEventListener("copy", (event) => {
    if (!getSelection().rangeCount) return;
    const range = getSelection().getRangeAt(0).cloneRange();
    const [first, last] = [range.startContainer, range.endContainer].map(formulaAround);
    if (first) range.setStartBefore(first);
    if (last) range.setEndAfter(last);
    const copy = document.createElement("div");
    copy.append(range.cloneContents());
    if (!copy.querySelector("mjx-container")) return;
    for (const extra of copy.querySelectorAll(".wk-mark, .wk-run, .headerlink, template")) extra.remove();
    for (const formula of copy.querySelectorAll("mjx-container")) {
      const { tex } = formula.dataset;
      const source = Object.assign(document.createElement("span"), { style: "white-space: pre" });
      source.textContent = formula.hasAttribute("display") ? `$$\n${tex}\n$$` : `$${tex}$`;
      formula.replaceWith(source);
    }
    document.body.append(copy); // only what is laid out has its line breaks
    event.clipboardData.setData("text/plain", copy.innerText.trim());
    copy.remove();
    event.preventDefault();
  });
})();

// What the plugin's HTML needs in the browser: sliders move, and a copied formula is its LaTeX.
(() => {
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
    for (const extra of copy.querySelectorAll(".wk-mark, .wk-run, .headerlink")) extra.remove();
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

// What the plugin's HTML needs in the browser: sliders move, and a copied formula is its LaTeX.
for (const input of document.querySelectorAll(".wk-slider input")) {
  const stops = JSON.parse(input.dataset.stops);
  const image = input.closest("figure").querySelector("img");
  const fetchFrames = () => stops.forEach(([, address]) => (new Image().src = address));
  input.disabled = false;
  input.addEventListener("input", fetchFrames, { once: true });
  input.addEventListener("input", () => {
    const [value, address] = stops[input.value];
    image.src = address;
    input.parentElement.querySelector("b").textContent = value;
    input.setAttribute("aria-valuetext", value);
  });
}

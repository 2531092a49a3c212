// The Run, Stop, Edit and Reset buttons of a block. Python lives in a worker, so the page never waits for it.
const blocks = new WeakMap();
let worker;
let running;

export function press(button) {
  const bar = button.parentElement;
  if (!blocks.has(bar)) blocks.set(bar, new Block(bar));
  blocks.get(bar)[button.dataset.action]();
}

class Block {
  constructor(bar) {
    this.bar = bar;
    this.code = bar.previousElementSibling.querySelector("code");
    this.output = bar.nextElementSibling;
    this.progress = bar.querySelector("progress");
    this.asBuilt = { code: this.code.innerHTML, output: this.output.innerHTML };
    this.code.addEventListener("keydown", (event) => this.key(event));
  }

  run() {
    running?.stop();
    running = this;
    this.button("reset").hidden = false;
    this.swap("run", "stop");
    this.say("Starting…");
    worker ??= new Worker(new URL("python.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data: [event, ...details] }) => running?.[event](...details);
    worker.onerror = () => running?.failed("the script did not load");
    worker.postMessage({ code: this.code.innerText, session: "session" in this.bar.dataset });
  }

  stop(status = "Stopped") {
    worker.terminate();
    worker = undefined;
    this.finished(status);
  }

  edit() {
    const box = { contentEditable: "plaintext-only", role: "textbox", ariaMultiLine: "true", ariaLabel: "Python code" };
    Object.assign(this.code, box, { spellcheck: false, autocapitalize: "off", autocorrect: false });
    this.code.innerHTML = this.code.innerHTML.trimEnd();
    // The example, which is what most readers change, stands at the end.
    getSelection().collapse(this.code, this.code.childNodes.length);
    this.code.focus({ preventScroll: true });
    this.button("edit").hidden = true;
    this.button("reset").hidden = false;
    if (running !== this) this.say(matchMedia("(hover)").matches ? "Ctrl+Enter runs it" : "");
  }

  reset() {
    if (running === this) this.stop();
    for (const name of ["contenteditable", "role", "aria-multiline", "aria-label"]) this.code.removeAttribute(name);
    this.code.innerHTML = this.asBuilt.code;
    this.output.innerHTML = this.asBuilt.output;
    this.swap("reset", "edit");
    this.say("");
  }

  key(event) {
    if (event.key !== "Enter" || !this.code.isContentEditable) return;
    event.preventDefault();
    if (event.ctrlKey || event.metaKey || event.shiftKey) return this.run();
    const before = getSelection().getRangeAt(0).cloneRange();
    before.collapse(true);
    before.setStart(this.code, 0);
    const line = before.toString().split("\n").at(-1);
    document.execCommand("insertLineBreak"); // unlike a change to the DOM, these can be undone
    document.execCommand("insertText", false, line.match(/^ */)[0] + (line.endsWith(":") ? "    " : ""));
  }

  // The worker's events

  loading(name, share) {
    this.say(`Loading ${name}…`);
    Object.assign(this.progress, { hidden: false, value: share });
  }

  started() {
    this.say("Running…");
    this.output.innerHTML = '<pre tabindex="0"><samp></samp></pre>';
  }

  printed(text, isError) {
    const span = Object.assign(document.createElement("span"), { textContent: text });
    span.classList.toggle("wk-error", isError);
    this.output.querySelector("samp").append(span);
  }

  failed(reason) {
    this.stop(`Python failed: ${reason}`);
  }

  flooded() {
    this.stop("Stopped: too much output");
  }

  finished(status) {
    running = undefined;
    this.swap("stop", "run");
    this.say(status);
  }

  button(action) {
    return this.bar.querySelector(`[data-action=${action}]`);
  }

  swap(going, coming) {
    const focused = document.activeElement === this.button(going);
    this.button(coming).hidden = false;
    if (focused) this.button(coming).focus();
    this.button(going).hidden = true;
  }

  say(text) {
    const status = this.bar.querySelector("[role=status]");
    if (status.textContent !== text) status.textContent = text;
    this.progress.hidden = true;
  }
}

// The buttons under a block of Python. It loads with the page, so that they answer without the network.
import { Editor } from "./editor.js";
import * as python from "./interpreter.js";

const BUTTONS = { run: "Run", stop: "Stop", edit: "Edit", reset: "Reset", restore: "Undo reset", outdent: "Outdent", indent: "Indent" };
const STATUS = {
  ran: "Ran in your browser",
  stopped: "Stopped",
  flooded: "Stopped: too much output",
  unloaded: "Python could not be downloaded: check your connection and press Run again.",
  crashed: "Python crashed, perhaps from too deep a recursion or a lack of memory: press Run to try again.",
};
const LIMITS = {
  lacked: (name) => `This page has NumPy, SymPy, mpmath and the standard library, but not ${name}.`,
  asked: () => "This page cannot ask for input, so put the value in the code.",
  narrow: () => "In a browser, Python keeps some integers in 32 bits.",
  cramped: () => "In a browser, Python has little memory, and no array can take over 2 GB.",
  alone: () => "This page cannot start threads or processes.",
};
const blocks = new WeakMap();
const element = (tag, properties) => Object.assign(document.createElement(tag), properties);

class Block {
  constructor(bar) {
    this.bar = bar;
    this.code = bar.previousElementSibling.querySelector("code");
    this.output = bar.nextElementSibling;
    this.built = { text: this.code.textContent.trimEnd(), code: this.code.innerHTML, output: this.output.innerHTML };
    this.text = this.outputOf = this.built.text;
    this.buttons = {};
    for (const [action, textContent] of Object.entries(BUTTONS)) {
      this.buttons[action] = bar.querySelector(`[data-action=${action}]`) ?? element("button", { textContent });
      this.buttons[action].dataset.action = action;
    }
    this.progress = element("progress", { hidden: true, ariaLabel: "Loading Python" });
    this.status = bar.querySelector("[role=status]") ?? element("span", { role: "status" });
    const focused = document.activeElement;
    bar.replaceChildren(...Object.values(this.buttons), this.progress, this.status);
    if (bar.contains(focused)) focused.focus();
    this.draft = storedDraft(this.code);
    if (this.draft?.open) this.openEditor(this.draft.text);
    this.draw();
  }

  run() {
    const printout = element("samp");
    python.run({ code: this.text, session: "session" in this.bar.dataset, edited: this.text !== this.built.text }, {
      loading: (share) => this.say("Loading Python…", share),
      loaded: () => this.say("Starting Python…"),
      started: () => this.say("Running…"),
      printed: (textContent, isError) => {
        if (!printout.isConnected) this.output.appendChild(element("pre", { tabIndex: 0 })).append(printout);
        printout.append(element("span", { textContent, className: isError ? "wk-error" : "" }));
      },
      ended: (ending, detail) => {
        this.running = false;
        if (ending in LIMITS) this.output.append(advice(LIMITS[ending](detail)));
        this.say(ending === "ran" && !printout.isConnected ? `${STATUS.ran}, and printed nothing` : (STATUS[ending] ?? "Ended with an error"));
        this.draw();
      },
    });
    this.running = true;
    this.outputOf = this.text;
    this.output.replaceChildren();
    this.say("Starting Python…");
    this.draw();
  }

  stop() {
    python.stop();
  }

  edit(text = this.built.text) {
    this.openEditor(text);
    // The example, which is what most readers change, stands at the end.
    this.editor.box.setSelectionRange(text.length, text.length);
    this.editor.box.focus({ preventScroll: true });
    if (!this.running) this.say(matchMedia("(hover)").matches ? "Ctrl+Enter runs. Esc, then Tab, leaves." : "");
    python.renew(text);
  }

  reset() {
    if (this.running) python.stop();
    if (this.draft) this.keep({ ...this.draft, open: false });
    this.editor?.element.remove();
    this.editor = undefined;
    this.text = this.outputOf = this.built.text;
    Object.assign(this.code, { innerHTML: this.built.code, hidden: false });
    this.output.innerHTML = this.built.output;
    this.say("");
    this.draw();
  }

  restore() {
    this.keep({ ...this.draft, open: true });
    this.edit(this.draft.text);
  }

  indent() {
    this.editor.indent(false);
  }

  outdent() {
    this.editor.indent(true);
  }

  openEditor(text) {
    const show = (text) => {
      this.text = this.code.textContent = text; // the copy button reads the hidden code
      this.draw();
    };
    const changed = (text) => {
      this.keep(text === this.built.text ? null : { text, open: true });
      show(text);
    };
    this.editor = new Editor(text, { changed, run: () => this.run() });
    this.code.hidden = true;
    this.code.after(this.editor.element);
    show(text);
  }

  keep(draft) {
    this.draft = draft;
    try {
      localStorage.setItem(keyOf(this.built.text), JSON.stringify(draft));
    } catch {} // storage is blocked or full, so the edit lasts as long as the page
  }

  draw() {
    const { running, editor, draft, buttons } = this;
    const reset = editor || this.status.textContent;
    const shown = { run: !running, stop: running, edit: !editor, reset, restore: draft && !editor, outdent: editor, indent: editor };
    const focused = this.bar.contains(document.activeElement) && document.activeElement.dataset.action;
    for (const action in buttons) buttons[action].hidden = !shown[action];
    if (focused && !shown[focused]) buttons[focused === "reset" ? "edit" : running ? "stop" : "run"].focus();
    this.output.classList.toggle("wk-stale", this.text !== this.outputOf);
  }

  say(text, share) {
    if (this.status.textContent !== text) this.status.textContent = text;
    Object.assign(this.progress, { hidden: share === undefined, value: share ?? 0 });
  }
}

function advice(limit) {
  const notebook = document.querySelector("a[download][href$='.ipynb']");
  const offer = notebook ? element("a", { href: notebook.href, download: "", textContent: "download the notebook" }) : "copy the code";
  const note = element("p", { className: "wk-advice", role: "alert" });
  note.append(`${limit} To run this on your own computer, `, offer, ".");
  return note;
}

/** An edit is stored under the code that it changes, so it stays with its block when the page is rearranged. */
const keyOf = (text) => `workings edit of ${text}`;

function storedDraft(code) {
  try {
    return JSON.parse(localStorage.getItem(keyOf(code.textContent.trimEnd())));
  } catch {
    return null;
  }
}

function blockOf(bar) {
  if (!blocks.has(bar)) blocks.set(bar, new Block(bar));
  return blocks.get(bar);
}

document.addEventListener("click", ({ target, detail: clicks }) => {
  if (!target.matches(".wk-run button")) return;
  const { action } = target.dataset;
  // The second click of a double click would land on the button that took the first one's place.
  if (clicks < 2 || action.endsWith("dent")) blockOf(target.parentElement)[action]();
});

document.addEventListener("workings:block", ({ target: code }) => {
  if (!code.matches(".highlight:is(.language-python, .language-py, .language-pycon, :not([class*=language-]))")) return;
  if (!code.nextElementSibling?.matches(".wk-run")) {
    if (!code.nextElementSibling?.matches(".wk-output")) code.after(element("div", { className: "wk-output" }));
    code.after(element("div", { className: "wk-run" }));
    code.nextElementSibling.toggleAttribute("data-session", code.matches(".language-pycon"));
  }
  blockOf(code.nextElementSibling);
});

for (const bar of document.querySelectorAll(".wk-run")) {
  if (storedDraft(bar.previousElementSibling.querySelector("code"))) blockOf(bar);
}

// A text box for Python, with line numbers and indentation.
const INDENT = "    ";

export class Editor {
  constructor(code, { changed, run }) {
    this.box = Object.assign(document.createElement("textarea"), { value: code, ariaLabel: "Python code", wrap: "off" });
    for (const help of ["autocapitalize", "autocomplete", "autocorrect"]) this.box.setAttribute(help, "off");
    this.box.spellcheck = false;
    this.numbers = Object.assign(document.createElement("span"), { ariaHidden: "true" });
    this.element = Object.assign(document.createElement("div"), { className: "wk-editor" });
    this.element.append(this.numbers, this.box);
    this.box.addEventListener("keydown", (event) => this.key(event, run));
    this.box.addEventListener("input", () => {
      this.number();
      changed(this.box.value);
    });
    this.number();
  }

  /** The numbers give the box its height. */
  number() {
    this.numbers.textContent = this.box.value.split("\n").map((_, index) => index + 1).join("\n");
  }

  key(event, run) {
    const leaving = this.escaped;
    if (event.key !== "Shift") this.escaped = event.key === "Escape";
    if (event.key === "Tab" && !leaving) this.indent(event.shiftKey);
    else if (event.key !== "Enter" || event.isComposing) return;
    else if (event.ctrlKey || event.metaKey || event.shiftKey) run();
    else this.newLine();
    event.preventDefault();
  }

  newLine() {
    const line = this.box.value.slice(0, this.box.selectionStart).split("\n").at(-1);
    this.type(`\n${line.match(/^ */)[0]}${/^[^#]*: *$/.test(line) ? INDENT : ""}`);
  }

  /** Moves the lines that the selection touches in, or out. */
  indent(outwards) {
    const { value, selectionStart: from, selectionEnd: to } = this.box;
    const start = value.slice(0, from).lastIndexOf("\n") + 1;
    const end = `${value}\n`.indexOf("\n", Math.max(from, to - 1));
    const lines = value.slice(start, end);
    const moved = outwards ? lines.replace(/^( {1,4}|\t)/gm, "") : lines.replace(/^/gm, INDENT);
    if (moved === lines) return;
    this.box.focus({ preventScroll: true });
    this.box.setSelectionRange(start, end);
    this.type(moved);
    const last = Math.max(start, to + moved.length - lines.length);
    this.box.setSelectionRange(from === to ? last : start, last);
  }

  type(text) {
    document.execCommand(text ? "insertText" : "delete", false, text); // unlike a new value, this can be undone
  }
}

// The keyboard: the real one, a phone's, and the page's own keys. All go through
// a text field that cannot be seen, since only that gets dead keys and input methods.

const filler = " ".repeat(64); // for a phone's Backspace to delete
const browsers = /^(Meta|OS)Left$|^(Audio|Media|Browser)/; // codes of keys that the machine never gets

export class Keyboard {
  #field;
  #link;
  #text = filler; // the field's text, as last sent to the machine
  #used = false; // since the field got the focus
  #command = false; // the browser's own Command or Windows key is down
  /** The page's qualifier keys that wait for another key. @type {Set<HTMLElement>} */
  #latched = new Set();

  /**
   * @param {HTMLTextAreaElement} field
   * @param {import("./link.js").Link} link
   * @param {Record<string, () => void>} hostKeys by their codes
   */
  constructor(field, link, hostKeys) {
    this.#field = field;
    this.#link = link;
    field.onkeydown = (event) => {
      const action = hostKeys[event.altKey && event.code === "Enter" ? "F11" : event.code];
      if (!action) return this.#down(event);
      event.preventDefault();
      if (!event.repeat) action();
    };
    field.onkeyup = (event) => this.#up(event);
    field.oninput = (event) => this.#typed(event instanceof InputEvent && event.isComposing);
    field.addEventListener("compositionend", () => this.#typed(false));
    field.onfocus = () => this.#refill();
    field.onblur = () => {
      this.#used = false;
      this.#unlatch();
      link.input({ type: "release" });
    };
  }

  /** Gives the machine every key, Tab too. */
  focus() {
    this.#field.focus({ preventScroll: true });
    this.#used = true;
  }

  /** Raises or lowers a phone's keyboard. @param {boolean} shown */
  show(shown) {
    this.#field.inputMode = shown ? "text" : "none";
    this.#field.blur();
    this.focus();
  }

  /** Makes a button work the key that its data-code names. @param {HTMLElement} button */
  connect(button) {
    /** @param {boolean} down */
    const press = (down) => {
      if (button.hasAttribute("aria-pressed")) return down ? this.#latch(button) : undefined;
      this.#link.input({ type: down ? "keydown" : "keyup", code: button.dataset.code, key: button.dataset.key });
      if (!down) this.#unlatch();
    };
    button.onpointerdown = (event) => {
      button.setPointerCapture(event.pointerId);
      this.focus();
      press(true);
    };
    button.onlostpointercapture = () => press(false);
    button.onmousedown = (event) => event.preventDefault(); // the field keeps the focus
    button.oncontextmenu = (event) => event.preventDefault();
    button.onclick = (event) => {
      if (event.detail === 0) [true, false].forEach(press); // by key or screen reader
    };
  }

  /** @param {HTMLElement} button */
  #latch(button) {
    const down = !this.#latched.delete(button);
    if (down) this.#latched.add(button);
    button.setAttribute("aria-pressed", String(down));
    this.#link.input({ type: down ? "keydown" : "keyup", code: button.dataset.code });
  }

  #unlatch() {
    for (const button of this.#latched) this.#latch(button);
  }

  /** @param {KeyboardEvent} event */
  #down(event) {
    const { code, key, shiftKey: shift } = event;
    this.#command = event.metaKey && (this.#command || browsers.test(code));
    // Tab passes through until the machine has been used, and Shift+Tab always leaves.
    const leaves = code === "Tab" && (shift || !this.#used);
    const zooms = event.ctrlKey && ["+", "-", "=", "0"].includes(key);
    const pastes = shift && code === "Insert";
    const composes = event.isComposing || !code || ["Dead", "Process", "Unidentified"].includes(key);
    if (this.#command || browsers.test(code) || leaves || zooms || pastes || composes) return;
    event.preventDefault();
    this.#used ||= key !== "Shift";
    if (!event.repeat) this.#link.input({ type: "keydown", code, key, shift, caps: event.getModifierState("CapsLock") });
  }

  /** @param {KeyboardEvent} event */
  #up({ code, key }) {
    // A Mac does not say which keys came up while Command was down.
    this.#link.input(key === "Meta" ? { type: "release" } : { type: "keyup", code });
    if (key !== "Shift") this.#unlatch();
  }

  /** Types what has changed in the field. @param {boolean} composing */
  #typed(composing) {
    if (composing && this.#field.inputMode === "none") return; // a phone composes whole words, which must show at once
    const [before, now] = [this.#text, this.#field.value];
    let same = 0;
    while (same < before.length && before[same] === now[same]) same++;
    this.#link.input({ type: "text", text: "\b".repeat(before.length - same) + now.slice(same) });
    this.#text = now;
    this.#unlatch();
    if (!composing) this.#refill();
  }

  #refill() {
    this.#field.value = this.#text = filler;
    this.#field.setSelectionRange(filler.length, filler.length);
  }
}

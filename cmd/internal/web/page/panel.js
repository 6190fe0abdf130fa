// The element's buttons, dialogs and messages.
import { acceptDrops, acceptPicks, bytesOf, download } from "./files.js";
import { Keyboard } from "./keyboard.js";
import { markup } from "./markup.js";
import { list, setText, showSections } from "./mirror.js";
import { Speaker } from "./speaker.js";
import { Timeline } from "./timeline.js";

const soundLabels = { locked: "Sound locked", on: "Sound on", off: "Sound off" };
const soundIcons = { locked: "M11 6l4 4m0-4l-4 4", on: "M11 6q1.5 2 0 4M13 4q3 4 0 8", off: "M11 6l4 4m0-4l-4 4" };

export class Panel {
  #machine;
  #link;
  #root;
  /** @type {import("./mirror.js").Section[]} */
  #menus = [];
  #lastScript = "";
  #kiosk = false;

  /**
   * @param {import("./lorraine.js").LorraineMachine} machine
   * @param {ShadowRoot} root
   * @param {import("./link.js").Link} link
   */
  constructor(machine, root, link) {
    this.#machine = machine;
    this.#link = link;
    this.#root = root;
    root.innerHTML = markup;
    const sheets = [...this.#all("link")].map((sheet) => new Promise((resolve) => (sheet.onload = sheet.onerror = resolve)));
    void Promise.all(sheets).then(() => (this.part("#frame").hidden = false));
    this.keyboard = new Keyboard(this.part("#keyboard"), link, {
      F11: () => this.#kiosk || this.part("#full").click(),
      F12: () => this.#kiosk || this.part("#shot").click(),
    });
    this.speaker = new Speaker(link, () => this.#showSound());
    this.timeline = new Timeline(this.part("#timeline"), link, () => this.keyboard.focus());
    this.#showSound();
    if (navigator.userActivation?.hasBeenActive) this.speaker.unlock().catch(this.fail);
    this.#connectTools();
    this.#connectFiles();
    link.on("notice", (text) => this.say(text));
    link.on("verdict", (text) => this.#compact() || this.say(text, "good"));
    link.on("outline", (outline) => this.#showOutline(outline));
    link.on("progress", ([field, fields]) => this.say(fields ? `Verifying: ${Math.floor((100 * field) / fields)}%` : "Running a script…", "busy"));
    link.on("ended", () => this.part("#message").className === "busy" && this.say(""));
  }

  /**
   * @template {HTMLElement} [T=HTMLElement]
   * @param {string} selector
   */
  part(selector) {
    return /** @type {T} */ (this.#root.querySelector(selector));
  }

  /**
   * Shows a message until it is dismissed, or takes it away.
   * @param {string} text
   * @param {"bad" | "good" | "busy"} tone
   */
  say(text, tone = "bad") {
    Object.assign(this.part("#message"), { hidden: !text, className: tone });
    setText(this.part("#message p"), text);
    setText(this.part("#message button"), tone === "busy" ? "Stop" : "OK");
    setText(this.part("#spoken"), tone === "busy" ? "Please wait." : text);
  }

  /** @param {Error} error */
  fail = (error) => this.say(error.message);

  /** @param {{program: string, crt: boolean}} status */
  showStatus({ program, crt }) {
    for (const button of this.#all("[data-program]")) button.ariaCurrent = button.dataset.program === program ? "true" : null;
    this.part("#crt").ariaPressed = String(crt);
  }

  /** A kiosk has no tools, and takes the whole display at the first gesture. @param {boolean} on */
  setKiosk(on) {
    this.#kiosk = on;
    this.part("#frame").classList.toggle("kiosk", on);
    if (on) this.speaker.unlock().catch(this.fail); // a kiosk's browser may allow sound without a gesture
  }

  /** @param {boolean} on */
  async setFullscreen(on) {
    if (on === this.#machine.matches(":fullscreen")) return;
    await (on ? this.#machine.requestFullscreen() : document.exitFullscreen());
    // Where it can, this gives the machine Esc and Ctrl+W. Elsewhere Keys has them.
    if (on) await navigator.keyboard?.lock().catch(() => {});
  }

  /** Whether the element shows one file, which the page round it has chosen and describes. */
  #compact() {
    return this.#machine.hasAttribute("compact");
  }

  /** @param {string} selector */
  #all(selector) {
    return /** @type {NodeListOf<HTMLElement>} */ (this.#root.querySelectorAll(selector));
  }

  /** @type {(button: HTMLElement, action: () => unknown) => void} */
  #onClick(button, action) {
    button.onclick = (event) => {
      if (event.detail > 0) this.keyboard.focus(); // keyboard users keep their focus
      Promise.resolve(action()).catch(this.fail);
    };
  }

  /** @param {Record<string, () => unknown>} actions by their buttons' selectors */
  #connect(actions) {
    for (const [selector, action] of Object.entries(actions)) this.#onClick(this.part(selector), action);
  }

  #connectTools() {
    for (const button of this.#all("[data-code]")) this.keyboard.connect(button);
    for (const button of this.#all("[data-program]")) {
      this.#onClick(button, async () => {
        this.keyboard.focus();
        await this.#machine.start(button.dataset.program);
        this.part("#cues :only-child")?.click(); // with no choice to make, the game begins
      });
    }
    this.#connect({
      "#sound": () => this.speaker.toggle(),
      "#menu": () => this.#showMenus(),
      "#keys": () => this.#toggleKeys(),
      "#shot": () => this.#link.request({ verb: "screenshot" }).then(download),
      "#crt": () => this.#link.request({ verb: "view", crt: this.part("#crt").ariaPressed !== "true" }),
      "#full": () => this.setFullscreen(!this.#machine.matches(":fullscreen")),
      "#twice": () => this.#lastScript && this.#machine.run(`double${this.#lastScript}`),
      "#message button": () => (this.part("#message").className === "busy" ? this.#link.post("cancel") : this.say("")),
    });
    this.part("#full").hidden = !document.fullscreenEnabled;
    for (const type of ["pointerup", "mousedown", "keydown"]) {
      this.part("#frame").addEventListener(type, (event) => {
        if (!event.composedPath().includes(this.part("#sound"))) this.speaker.unlock().catch(this.fail);
        if (this.#kiosk) this.setFullscreen(true).catch(() => {}); // not every gesture counts, so the next tries again
      }, true);
    }
    for (const dialog of this.#root.querySelectorAll("dialog")) {
      dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close()); // on the backdrop
    }
  }

  #connectFiles() {
    /** @param {File} file */
    const open = (file) => void this.#machine.open(file, file.name).catch(this.fail);
    if (!this.#compact()) acceptDrops(this.part("#frame"), (file) => this.#kiosk || open(file));
    acceptPicks(this.part("#picker"), open);
    acceptPicks(this.part("#restorer"), (file) => {
      this.#dialog("#saved").close();
      bytesOf(file).then((data) => this.#link.request({ verb: "restore", name: file.name }, data))
        .then(() => this.say(`${file.name} is back.`, "good"), this.fail);
    });
    this.#connect({
      "#open": () => this.part("#picker").click(),
      "#restore": () => this.part("#restorer").click(),
      "#files": () => this.#showFiles([]),
      "#all": () => this.#link.request({ verb: "download" }).then(download),
    });
  }

  /** @param {string} selector */
  #dialog(selector) {
    return /** @type {HTMLDialogElement} */ (this.part(selector));
  }

  /** @param {string[]} trail the directories that lead to the one to show */
  async #showFiles(trail) {
    const dir = trail.at(-1) ?? "";
    /** @type {string[]} */
    const paths = (await this.#link.request({ verb: "list", name: dir }))[0].value;
    list(this.part("#saved > div"), "button", dir ? ["", ...paths] : paths, (button, path) => {
      const drawer = /[:/]$/.test(path);
      setText(button, path.slice(dir.length) || "Parent");
      button.className = path ? (drawer ? "drawer" : "") : "parent";
      this.#onClick(button, () => {
        if (path && !drawer) return this.#link.request({ verb: "download", name: path }).then(download);
        return this.#showFiles(path ? [...trail, path] : trail.slice(0, -1));
      });
    });
    setText(this.part("#saved h3"), dir);
    if (this.#dialog("#saved").open) this.part("#saved > div button").focus();
    else this.#dialog("#saved").showModal();
  }

  async #showMenus() {
    await this.#machine.run(""); // after which the outline is up to date
    showSections(this.part("#menus > div"), this.#menus, ({ script }) => {
      this.#dialog("#menus").close();
      this.#machine.run(script).catch(this.fail);
    });
    this.#dialog("#menus").showModal();
  }

  #toggleKeys() {
    const shown = this.part("#keys").ariaExpanded !== "true";
    this.part("#keys").ariaExpanded = String(shown);
    this.part("#strip").hidden = !shown;
    this.keyboard.show(shown);
  }

  #showSound() {
    const { state } = this.speaker;
    this.part("#sound").className = state;
    setText(this.part("#sound span"), soundLabels[state]);
    this.part("#sound path").setAttribute("d", `M1 6h3l4-3v10l-4-3H1z${soundIcons[state]}`);
  }

  /** @param {import("./mirror.js").Outline} outline */
  #showOutline({ windows, menus, cues, news, poptris }) {
    const mirror = this.part("#mirror");
    const hadFocus = mirror.matches(":focus-within");
    showSections(this.part("#mirror > div"), windows, ({ script, types }) => {
      if (types) this.keyboard.focus();
      this.#lastScript = script;
      this.#machine.run(script).catch(this.fail);
    });
    if (hadFocus && !mirror.matches(":focus-within")) mirror.focus();
    if (news.length > 0) setText(this.part("#news"), news.join(". "));
    list(this.part("#cues"), "button", cues, (button, { label, script }) => {
      setText(button, label);
      button.onclick = () => {
        this.keyboard.focus();
        this.#machine.run(script).catch(this.fail);
      };
    });
    this.#menus = menus;
    this.part("#frame").dataset.poptris = poptris;
  }
}

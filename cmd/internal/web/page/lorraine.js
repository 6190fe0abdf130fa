// <lorraine-machine>: a whole Amiga in one element. docs/browser.md describes it.
import { connectDisplay } from "./display.js";
import { bytesOf, download, fetchFile } from "./files.js";
import { watchGamepads } from "./gamepad.js";
import { Link } from "./link.js";
import { prefetch } from "./own.js";
import { Panel } from "./panel.js";
import { connectPointer } from "./pointer.js";

const needs = ["WebAssembly", "Worker", "DecompressionStream", "ResizeObserver", "HTMLDialogElement"];
const settings = ["program", "seed", "look", "crt", "src", "at", "kiosk", "idle"];

/** @typedef {Record<string, string | undefined>} Settings */

/** @type {(value?: string) => boolean} */
const isOn = (value) => value !== undefined && !["0", "off", "false"].includes(value);

export class LorraineMachine extends HTMLElement {
  static observedAttributes = settings;

  #root = this.attachShadow({ mode: "open" });
  /** @type {{link: Link, panel: Panel, leaving: AbortController} | undefined} */
  #parts;
  /** @type {(outcome: Promise<void>) => void} */
  #settle = () => {};
  #applying = false;
  #running = false;
  #time = 0;
  #unlocked = false; // Ctrl+Alt+Shift+Q has ended the kiosk

  /** Resolves once the machine runs as the attributes ask. @type {Promise<void>} */
  ready = new Promise((resolve) => (this.#settle = resolve));

  constructor() {
    super();
    this.ready.catch(() => {}); // the element shows the reason, so nobody need wait for it
  }

  /** The position in the recording, in seconds. A change fires "timeupdate". */
  get time() {
    return this.#time;
  }

  /** The number of audio underruns. */
  get gaps() {
    return this.#parts?.panel.speaker.gaps ?? 0;
  }

  /**
   * Runs a script at full speed, and resolves to its dumps.
   * @param {string} text
   * @returns {Promise<unknown[]>}
   */
  async run(text) {
    const results = await this.#request({ verb: "run" }, new TextEncoder().encode(text));
    download(results);
    return results.filter(({ kind }) => kind === "dump").map(({ data }) => JSON.parse(new TextDecoder().decode(data)));
  }

  /** Resolves to a PNG that holds its own recording. */
  async screenshot() {
    const [{ data }] = await this.#request({ verb: "screenshot" });
    return new Blob([data], { type: "image/png" });
  }

  /** Starts a program on a new machine. @param {string} [program] */
  async start(program) {
    const { seed, look, idle } = this.#settings();
    this.#interrupt();
    await this.#request({ verb: "start", program, seed, look, kiosk: this.#kiosk(), idle });
  }

  /**
   * Opens a file as if it had been dropped.
   * @param {Blob} file
   * @param {string} name
   * @param {string} [at] where to play a recording from
   */
  async open(file, name, at) {
    const data = await bytesOf(file).catch((error) => Promise.reject(new Error(`${name}: ${error.message}`)));
    this.#interrupt();
    await this.#request({ verb: "open", name, at }, data);
  }

  /** Gives the machine the keyboard. */
  focus() {
    this.#parts?.panel.keyboard.focus();
  }

  connectedCallback() {
    const missing = needs.filter((name) => !(name in globalThis));
    if (missing.length > 0) {
      this.#root.textContent = `Lorraine cannot run, since this browser lacks ${missing.join(" and ")}.`;
      this.#settle(Promise.reject(new Error(this.#root.textContent)));
      return;
    }
    const { program, look, src } = this.#settings();
    if (!src) prefetch();
    const link = new Link();
    const panel = new Panel(this, this.#root, link);
    const leaving = new AbortController();
    this.#parts = { link, panel, leaving };
    panel.setKiosk(this.#kiosk());
    const loaded = link.request({ verb: "load", choice: src ? undefined : { program, look } });
    connectDisplay(panel.part("canvas"), link);
    connectPointer(panel.part("canvas"), link, () => panel.keyboard.focus());
    this.#follow(link, panel, leaving.signal);

    this.#applying = true;
    const started = loaded.then(() => this.#apply(), (error) => Promise.reject(new Error(`Lorraine cannot run: ${error.message}`)));
    this.#settle(started);
    started.catch(panel.fail).finally(() => {
      panel.part("#loading").textContent = "";
      if ((this.hasAttribute("linked") || this.#kiosk()) && document.activeElement === document.body) panel.part("#keyboard").focus();
    });
  }

  disconnectedCallback() {
    this.#parts?.leaving.abort();
    this.#parts?.panel.speaker.close();
    this.#parts?.link.close();
    this.#parts = undefined;
  }

  /** @param {string} [name] of the attribute, if only one has changed */
  attributeChangedCallback(name) {
    if (!this.#parts || this.#applying) return;
    this.#applying = name !== "crt"; // so that several changes at once start one machine
    this.ready = Promise.resolve().then(() => (name === "crt" ? this.#applyCRT() : this.#apply()));
    this.ready.catch(this.#parts.panel.fail);
  }

  /** Returns the attributes. If the element is linked, the URL's hash supplies any that are missing. @returns {Settings} */
  #settings() {
    const link = new URLSearchParams(this.hasAttribute("linked") ? location.hash.slice(1) : "");
    return Object.fromEntries(settings.map((name) => [name, this.getAttribute(name) ?? link.get(name) ?? undefined]));
  }

  #kiosk() {
    return isOn(this.#settings().kiosk) && !this.#unlocked;
  }

  async #apply() {
    this.#applying = false;
    const { program, src, at } = this.#settings();
    this.#parts?.panel.setKiosk(this.#kiosk());
    try {
      await (src && !this.#kiosk() ? this.#load(src, at) : this.start(program));
    } catch (error) {
      if (!this.#running && !this.hasAttribute("compact")) await this.#request({ verb: "start", kiosk: this.#kiosk() }); // better than no machine
      throw error;
    } finally {
      await this.#applyCRT();
    }
  }

  async #applyCRT() {
    const { crt } = this.#settings();
    if (crt !== undefined) await this.#request({ verb: "view", crt: isOn(crt) });
  }

  /**
   * @param {string} src
   * @param {string} [at]
   */
  async #load(src, at) {
    for (const address of this.getAttribute("disks")?.match(/\S+/g) ?? []) {
      const disk = await fetchFile(address, true);
      await this.#request({ verb: "disk", name: disk.name }, await bytesOf(disk));
    }
    const file = await fetchFile(src, this.hasAttribute("src"));
    await this.open(file, file.name, at);
  }

  /** Makes way for another machine. */
  #interrupt() {
    this.#parts?.link.post("cancel");
    this.#parts?.panel.say("");
  }

  /** @type {Link["request"]} */
  async #request(request, data) {
    if (!this.#parts) throw new Error("the machine is in no page");
    return this.#parts.link.request(request, data);
  }

  /**
   * Keeps the machine and the page in step.
   * @param {Link} link
   * @param {Panel} panel
   * @param {AbortSignal} signal
   */
  #follow(link, panel, signal) {
    let last = { fullscreen: false };
    let unlocking = false; // the kiosk's machine may still report that it fills the display
    link.on("status", (status) => {
      panel.showStatus(status);
      panel.timeline.show(status);
      if (!this.#kiosk() && !unlocking && status.fullscreen !== last.fullscreen) panel.setFullscreen(status.fullscreen).catch(panel.fail);
      this.#running = !status.failed;
      last = status;
      const [before, time] = [this.#time, (status.timeline.at * status.field) / 1000];
      this.#time = time;
      if (time !== before) this.dispatchEvent(new Event("timeupdate"));
    });
    const showVisible = () => {
      if (document.hidden) link.input({ type: "blur" });
      else if (this.matches(":focus-within")) link.input({ type: "focus" });
      link.post("visible", !document.hidden);
    };
    showVisible();
    watchGamepads((pads) => {
      link.input({ type: "pads", pads: this.#kiosk() || this.matches("[linked], :focus-within") ? pads : [] });
      if (navigator.userActivation?.isActive) panel.speaker.unlock().catch(panel.fail);
    }, signal);
    this.addEventListener("keydown", async (event) => {
      if (!this.#kiosk() || !(event.ctrlKey && event.altKey && event.shiftKey && event.code === "KeyQ")) return;
      this.#unlocked = unlocking = true;
      panel.setKiosk(false);
      await panel.setFullscreen(false).catch(panel.fail);
      link.input({ type: "windowed" }); // the browser's event may come after the next machine has started
      this.attributeChangedCallback();
      await Promise.allSettled([this.ready]);
      unlocking = false;
    }, { signal });
    document.addEventListener("visibilitychange", showVisible, { signal });
    addEventListener("hashchange", () => this.hasAttribute("linked") && this.attributeChangedCallback(), { signal });
    this.addEventListener("focusin", () => link.input({ type: "focus" }), { signal });
    this.addEventListener("focusout", () => link.input({ type: "blur" }), { signal });
    this.addEventListener("fullscreenchange", () => link.input({ type: this.matches(":fullscreen") ? "fullscreen" : "windowed" }), { signal });
  }
}

customElements.define("lorraine-machine", LorraineMachine);

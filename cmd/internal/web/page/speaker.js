// The sound card. Browsers keep it locked until a gesture.
import { own } from "./own.js";

const frameRate = 48000; // Paula's
const releaseAfter = 10_000; // ms of silence

export class Speaker {
  /** The number of audio underruns. */
  gaps = 0;
  /** @type {"locked" | "on" | "off"} */
  state = "locked";
  #link;
  #changed;
  /** @type {AudioContext | undefined} */
  #context;
  /** @type {Promise<void> | undefined} */
  #connected;
  #timer = 0;
  #sounding = false;
  #released = false;

  /**
   * @param {import("./link.js").Link} link
   * @param {() => void} changed is called when the state has
   */
  constructor(link, changed) {
    this.#link = link;
    this.#changed = changed;
    link.on("sounding", (sounding) => this.#setSounding(sounding));
  }

  /** Call this at every gesture, since a phone may ignore the first or lock the sound again. */
  async unlock() {
    if (this.state === "off" || (this.state === "on" && this.#context?.state === "running")) return;
    if (!globalThis.AudioWorkletNode) {
      this.#set("off");
      throw new Error("There is no sound, since this browser has no AudioWorklet here. It may need an https address.");
    }
    if (navigator.audioSession) navigator.audioSession.type = "playback"; // or an iPhone's mute switch would silence it
    this.#context ??= new AudioContext({ sampleRate: frameRate });
    this.#connected ??= this.#connect(this.#context);
    await Promise.all([this.#context.resume(), this.#connected]);
    if (this.state === "locked") this.#set("on");
    this.#setSounding(this.#sounding);
  }

  async toggle() {
    this.#set(this.state === "on" ? "off" : "locked");
    await (this.state === "off" ? this.#context?.suspend() : this.unlock());
  }

  close() {
    clearTimeout(this.#timer);
    void this.#context?.close();
  }

  /** @param {AudioContext} context */
  async #connect(context) {
    await context.audioWorklet.addModule(own("worklet.js"));
    const node = new AudioWorkletNode(context, "lorraine", { numberOfInputs: 0, outputChannelCount: [2] });
    const { port1, port2 } = new MessageChannel();
    node.port.postMessage(port1, [port1]);
    node.port.onmessage = () => this.gaps++;
    node.connect(context.destination);
    this.#link.post("speaker", port2, [port2]);
    context.onstatechange = () => {
      if (context.state === "running") this.#released = false;
      else if (this.state === "on" && !this.#released) this.#set("locked");
    };
  }

  /** A card that plays silence still costs time, so it is suspended. @param {boolean} sounding */
  #setSounding(sounding) {
    this.#sounding = sounding;
    clearTimeout(this.#timer);
    if (sounding) {
      void this.#context?.resume();
    } else {
      this.#timer = setTimeout(() => {
        this.#released = true;
        void this.#context?.suspend();
      }, releaseAfter);
    }
  }

  /** @param {Speaker["state"]} state */
  #set(state) {
    this.state = state;
    this.#link.post("audible", state === "on");
    this.#changed();
  }
}

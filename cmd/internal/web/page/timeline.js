// The controls of a recording. The host decides what they do.
import { setText } from "./mirror.js";

/** @typedef {{at: number, fields: number, mode: "" | "paused" | "playing" | "yours"}} Place */

/** @param {number} ms */
function clock(ms) {
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export class Timeline {
  #bar;
  #slider;
  #play;

  /**
   * @param {HTMLElement} bar
   * @param {import("./link.js").Link} link
   * @param {() => void} focus gives the machine the keyboard
   */
  constructor(bar, link, focus) {
    const [back, play, forward, take] = bar.querySelectorAll("button");
    const slider = /** @type {HTMLInputElement} */ (bar.querySelector("input"));
    this.#bar = bar;
    this.#slider = slider;
    this.#play = play;
    back.onclick = () => link.input({ type: "skip", x: -1 });
    forward.onclick = () => link.input({ type: "skip", x: 1 });
    play.onclick = () => link.input({ type: bar.dataset.mode === "playing" ? "pause" : "play" });
    slider.oninput = () => link.input({ type: "seek", x: slider.valueAsNumber });
    take.onclick = () => {
      link.input({ type: "take" });
      focus();
    };
  }

  /** @param {{timeline: Place, field: number, winding: boolean}} status */
  show({ timeline: { at, fields, mode }, field, winding }) {
    const bar = this.#bar;
    bar.hidden = !mode;
    bar.dataset.mode = mode;
    bar.ariaBusy = String(winding);
    this.#play.ariaLabel = mode === "playing" ? "Pause" : "Play";
    this.#slider.max = String(fields);
    if (!this.#slider.matches(":active")) this.#slider.valueAsNumber = at;
    const time = `${clock(at * field)} / ${clock(fields * field)}`;
    // A screen reader would speak of each field that is played.
    this.#slider.ariaValueText = mode === "playing" ? "playing" : `${time.replace("/", "of")}, field ${at}`;
    setText(/** @type {Element} */ (bar.querySelector("time")), time);
    setText(/** @type {Element} */ (bar.querySelector("small")), winding ? "winding…" : `field ${at}`);
  }
}

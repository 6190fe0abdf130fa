// Decides when fields are due. It goes by the clock and never by the display, so
// that 50 Hz is right at any refresh rate. The sound card's own clock steers it.

const longestStall = 400; // ms; the time lost in a longer one is not made up
const dozeAfter = 2000; // ms with nothing happening
const dozeFields = 10; // that then pass at a time

export class Pacer {
  field = 20; // ms
  /** Whether the machine has no work and no sound. */
  resting = false;
  /** Whether it is being wound, as fast as it will go. */
  rushing = false;
  #step;
  #running = false;
  #stepping = false;
  #due = 0;
  #activeAt = 0;
  #timer = 0;

  /** @param {(fields: number) => Promise<void>} step */
  constructor(step) {
    this.#step = step;
  }

  /** @param {boolean} running */
  run(running) {
    if (running === this.#running) return;
    this.#running = running;
    this.#due = this.#activeAt = performance.now();
    this.#schedule();
  }

  /** Says that something has happened, after which every field is on time. */
  wake() {
    const dozed = this.#dozing();
    this.#activeAt = performance.now();
    if (dozed) this.#schedule();
  }

  /** @param {number} surplus of the sound that waits to be played, in ms */
  steer(surplus) {
    this.#due += Math.max(-1, Math.min(surplus / 50, 1));
  }

  #dozing() {
    return this.resting && !this.rushing && performance.now() - this.#activeAt > dozeAfter;
  }

  #schedule() {
    clearTimeout(this.#timer);
    if (!this.#running || this.#stepping) return;
    if (this.rushing) this.#due = performance.now();
    const next = this.#due + (this.#dozing() ? (dozeFields - 1) * this.field : 0);
    this.#timer = setTimeout(() => this.#tick(), Math.ceil(next - performance.now()));
  }

  async #tick() {
    const now = performance.now();
    if (now - this.#due > longestStall) this.#due = now;
    const fields = Math.max(1, Math.floor((now - this.#due) / this.field) + 1);
    this.#due += fields * this.field;
    this.#stepping = true;
    await this.#step(fields);
    this.#stepping = false;
    this.#schedule();
  }
}

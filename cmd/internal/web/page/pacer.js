// Decides when fields are due. It goes by the clock and never by the display, so
// that 50 Hz is right at any refresh rate. The sound card's own clock steers it.

const longestStall = 400; // ms; the time lost in a longer one is not made up
const motionGap = 120; // ms; pictures closer together than this count as movement
const activeTime = 1000; // ms for which each field is on time, after input or a movement

export class Pacer {
  field = 20; // ms
  /** Whether the machine is seeking, as fast as it will go. */
  seeking = false;
  #step;
  #running = false;
  #stepping = false;
  #due = 0; // when the next field is
  #rest = 0; // idle fields that are put off, and run with the one after them
  #activeAt = 0;
  #paintedAt = 0; // the time of the step that last made a picture
  #steppedAt = 0;
  #timer = 0;

  /** @param {(fields: number) => Promise<void>} step */
  constructor(step) {
    this.#step = step;
  }

  /** @param {boolean} running */
  run(running) {
    if (running === this.#running) return;
    this.#running = running;
    this.#due = performance.now();
    this.#rest = 0;
    this.#schedule();
  }

  /** Says for how many fields nothing can happen without input. @param {number} fields */
  rest(fields) {
    this.#rest = fields;
    this.#schedule();
  }

  /** Says that there is input. */
  noteInput() {
    this.#activeAt = performance.now();
    this.wake();
  }

  /** Says that the picture has changed. */
  painted() {
    const since = this.#steppedAt - this.#paintedAt;
    if (since > 0 && since < motionGap) this.#activeAt = this.#steppedAt;
    this.#paintedAt = this.#steppedAt;
  }

  /** Ends an idle wait, and runs the fields that were put off. */
  wake() {
    if (this.#rest === 0) return;
    if (this.#running && !this.#stepping && performance.now() >= this.#due) void this.#tick();
    else this.rest(0);
  }

  /** @param {number} surplus of the sound that waits to be played, in ms */
  steer(surplus) {
    this.#due += Math.max(-4, Math.min(surplus / 10, 4));
  }

  #schedule() {
    clearTimeout(this.#timer);
    if (!this.#running || this.#stepping) return;
    if (this.seeking) this.#due = performance.now();
    this.#timer = setTimeout(() => this.#tick(), Math.ceil(this.#due + this.#rest * this.field - performance.now()));
  }

  async #tick() {
    clearTimeout(this.#timer);
    const now = performance.now();
    this.#steppedAt = now;
    if (now - this.#due > this.#rest * this.field + longestStall) this.#due = now - this.#rest * this.field;
    // Waking costs more than a field of sound does, so fields that nobody watches pass in
    // pairs. The second runs early, so the sound cannot underrun because of it.
    const early = now - this.#activeAt > activeTime && this.#rest === 0 ? 1 : 0;
    const fields = Math.max(1, Math.floor((now - this.#due) / this.field) + 1) + early;
    this.#due += fields * this.field;
    this.#rest = 0;
    this.#stepping = true;
    await this.#step(fields);
    this.#stepping = false;
    this.#schedule();
  }
}

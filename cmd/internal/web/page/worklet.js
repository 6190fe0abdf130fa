// The AudioWorklet: it plays what the Worker sends, and reports how far ahead that is.

// The frames that it gathers before it plays: few at first, and more after each gap.
const leads = { least: 0.08 * sampleRate, step: 0.04 * sampleRate, most: 0.32 * sampleRate };
const most = 0.8 * sampleRate; // beyond which the oldest are dropped
const field = 0.02 * sampleRate; // the least that comes at a time
const reportEvery = 5; // chunks, since each report wakes the Worker

class Player extends AudioWorkletProcessor {
  /** Interleaved left and right samples. @type {Float32Array[]} */
  #chunks = [];
  #at = 0; // in the first chunk
  #frames = 0;
  #count = 0; // of chunks
  #lead = leads.least;
  #playing = false;
  #ending = false;

  constructor() {
    super();
    this.port.onmessage = (/** @type {MessageEvent<MessagePort>} */ { data: worker }) => {
      worker.onmessage = ({ data }) => {
        if (data && this.#playing && ++this.#count % reportEvery === 0) {
          worker.postMessage((1000 * (this.#frames + field - this.#lead)) / sampleRate);
        }
        this.#add(data);
      };
    };
  }

  /** @param {Float32Array | null} chunk or null, where a sound ends */
  #add(chunk) {
    this.#ending = !chunk;
    if (chunk) {
      this.#chunks.push(chunk);
      this.#frames += chunk.length / 2;
    }
    while (this.#frames > most && this.#chunks.length > 1) {
      this.#frames -= (this.#chunks[0].length - this.#at) / 2;
      this.#next();
    }
    this.#playing ||= this.#ending || this.#frames >= this.#lead;
  }

  #noteGap() {
    this.#lead = Math.min(this.#lead + leads.step, leads.most);
    this.port.postMessage("gap");
  }

  #next() {
    this.#chunks.shift();
    this.#at = 0;
  }

  /**
   * @param {Float32Array[][]} _inputs
   * @param {Float32Array[][]} outputs
   */
  process(_inputs, [[left, right]]) {
    for (let i = 0; this.#playing && i < left.length; i++) {
      const chunk = this.#chunks[0];
      if (!chunk) {
        this.#playing = false;
        if (!this.#ending) this.#noteGap();
        break;
      }
      left[i] = chunk[this.#at++];
      right[i] = chunk[this.#at++];
      this.#frames--;
      if (this.#at === chunk.length) this.#next();
    }
    return true;
  }
}

registerProcessor("lorraine", Player);

// The AudioWorklet: it plays what the Worker sends, and reports how far ahead that is.

const lead = 0.08 * sampleRate; // frames that it gathers before it plays
const most = 0.5 * sampleRate; // beyond which the oldest are dropped

class Player extends AudioWorkletProcessor {
  /** Left and right by turns. @type {Float32Array[]} */
  #chunks = [];
  #at = 0; // in the first chunk
  #frames = 0;
  #playing = false;
  #ending = false;

  constructor() {
    super();
    this.port.onmessage = (/** @type {MessageEvent<MessagePort>} */ { data: worker }) => {
      worker.onmessage = ({ data }) => {
        this.#add(data);
        if (data && this.#playing) worker.postMessage((1000 * (this.#frames - lead)) / sampleRate);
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
    this.#playing ||= this.#ending || this.#frames >= lead;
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
        if (!this.#ending) this.port.postMessage("gap");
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

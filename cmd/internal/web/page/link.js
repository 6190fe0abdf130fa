// The element's end of the Worker.
import { fetchOwn, own } from "./own.js";

/** @typedef {import("./host.js").Bytes} Bytes */
/** @typedef {{kind: string, value: any, data: Bytes}} Message */

export class Link {
  #worker = new Worker(own("worker.js"), { type: "module" });
  /** @type {Map<string, (value: any, data: Bytes) => void>} */
  #listeners = new Map();
  /** @type {Map<number, {resolve: (results: Message[]) => void, reject: (error: Error) => void}>} */
  #waiting = new Map();
  /** The messages of the request under way that have no listener. @type {Message[]} */
  #results = [];
  #requests = 0;

  constructor() {
    this.#worker.onmessage = ({ data }) => this.#receive(data);
    this.#worker.onerror = (event) => this.#fail(event.message ?? "its Worker could not be loaded");
    this.on("want", (name) => fetchOwn(name).then((file) => this.post("file", { name, file }), ({ message }) => this.post("file", { name, message })));
  }

  /**
   * @param {string} kind
   * @param {(value: any, data: Bytes) => void} listener
   */
  on(kind, listener) {
    this.#listeners.set(kind, listener);
  }

  /**
   * @param {string} kind
   * @param {unknown} [value]
   * @param {Transferable[]} transfer
   */
  post(kind, value, transfer = []) {
    this.#worker.postMessage({ kind, value }, transfer);
  }

  /** Passes on something that the user did. @param {{type: string} & Record<string, unknown>} event */
  input(event) {
    this.post("event", event);
  }

  /**
   * Has the host do something, and returns the files, dumps and so on that come of it.
   * @param {{verb: string} & Record<string, unknown>} request
   * @param {Bytes} [data]
   * @returns {Promise<Message[]>}
   */
  request(request, data) {
    const value = { id: ++this.#requests, ...request };
    this.#worker.postMessage({ kind: "request", value, data }, data ? [data.buffer] : []);
    return new Promise((resolve, reject) => this.#waiting.set(value.id, { resolve, reject }));
  }

  close() {
    this.#worker.terminate();
    this.#fail("the machine has left the page");
  }

  /** @param {string} reason */
  #fail(reason) {
    for (const { reject } of this.#waiting.values()) reject(new Error(reason));
    this.#waiting.clear();
  }

  /** @param {Message} message */
  #receive(message) {
    const { kind, value, data } = message;
    const listener = this.#listeners.get(kind);
    if (listener) listener(value, data);
    else this.#results.push(message);
    if (kind !== "ended") return;
    const results = this.#results.splice(0);
    if (value.error) this.#waiting.get(value.id)?.reject(new Error(value.error));
    else this.#waiting.get(value.id)?.resolve(results);
    this.#waiting.delete(value.id);
  }
}

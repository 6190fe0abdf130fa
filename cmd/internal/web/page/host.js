// The interface to the host's module, package pagehost, which has all the rules.
import { Reactor } from "./wasm.js";

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */
/** @typedef {(value: any, data: Bytes) => Promise<Bytes | void>} Question */

const none = new Uint8Array();
const encoder = new TextEncoder();

export class Host {
  /** The instances that the host has asked for, by its numbers. @type {Map<number, import("./wasm.js").Edition>} */
  machines = new Map();
  #reactor;
  #questions;
  /** The question that the host is waiting on, or its failure. @type {{kind: string, value: any, data: Bytes} | undefined} */
  #last;
  /** The last message, encoded. Most messages repeat it. */
  #head = { text: "", bytes: none };

  /**
   * @param {WebAssembly.Module} module
   * @param {Record<string, Question>} questions for whose answers the host waits
   * @param {(kind: string, value: any, data: Bytes) => void} tell takes its other messages
   */
  constructor(module, questions, tell) {
    const decoder = new TextDecoder();
    /** @type {Uint8Array} */
    let reply = none;
    /** @type {Record<string, (...args: number[]) => number | void>} */
    const page = {
      send: (head, headSize, address, size) => {
        const { kind, value } = JSON.parse(decoder.decode(this.#reactor.bytes(head, headSize)));
        const data = this.#reactor.bytes(address, size).slice();
        if (kind === "failed" || kind in questions) this.#last = { kind, value, data };
        else tell(kind, value, data);
      },
      call: (machine, address, size) => {
        try {
          reply = this.machines.get(machine)?.call(this.#reactor.bytes(address, size)) ?? none;
          return reply.length;
        } catch (error) {
          console.error(error);
          return -1;
        }
      },
      collect: (address) => this.#reactor.bytes(address, reply.length).set(reply),
    };
    this.#questions = questions;
    this.#reactor = new Reactor(module, { page });
  }

  /**
   * Has the host do something. The last request must have ended.
   * @param {object} request
   * @param {Uint8Array} [bytes]
   */
  async request(request, bytes) {
    for (let last = this.#deliver(request, bytes); last; ) {
      const { kind, value, data } = last;
      if (kind === "failed") throw new Error(value);
      const { error, answer } = await this.#questions[kind](value, data).then(
        (result) => ({ error: "", answer: result ?? none }),
        (failure) => ({ error: failure?.message || String(failure), answer: none }),
      );
      last = this.#deliver({ error }, answer);
    }
  }

  /**
   * @param {object} message
   * @param {Uint8Array} data
   */
  #deliver(message, data = none) {
    const text = JSON.stringify(message);
    if (text !== this.#head.text) this.#head = { text, bytes: encoder.encode(text) };
    const head = this.#head.bytes;
    const size = head.length + data.length;
    const inbox = this.#reactor.bytes(this.#reactor.exports.prepare(size), size);
    inbox.set(head);
    inbox.set(data, head.length);
    this.#reactor.exports.deliver(head.length);
    const last = this.#last;
    this.#last = undefined;
    return last;
  }
}

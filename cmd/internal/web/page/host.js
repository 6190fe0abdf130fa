// The way into the host's module, package pagehost, which has all the rules.
import { Reactor } from "./wasm.js";

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */
/** @typedef {(value: any, data: Bytes) => Promise<Bytes | void>} Question */

const none = new Uint8Array();

export class Host {
  /** The instances that the host has asked for, by its numbers. @type {Map<number, import("./wasm.js").Edition>} */
  machines = new Map();
  #reactor;
  #questions;
  /** The message after which the host waits. @type {{kind: string, value: any, data: Bytes}} */
  #last = { kind: "done", value: "", data: none };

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
        if (kind === "done" || kind in questions) this.#last = { kind, value, data };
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
    this.#deliver(request, bytes);
    while (this.#last.kind !== "done") {
      const { kind, value, data } = this.#last;
      const { error, answer } = await this.#questions[kind](value, data).then(
        (result) => ({ error: "", answer: result ?? none }),
        (failure) => ({ error: failure?.message || String(failure), answer: none }),
      );
      this.#deliver({ error }, answer);
    }
    if (this.#last.value) throw new Error(this.#last.value);
  }

  /**
   * @param {object} message
   * @param {Uint8Array} data
   */
  #deliver(message, data = none) {
    const head = new TextEncoder().encode(JSON.stringify(message));
    const size = head.length + data.length;
    const inbox = this.#reactor.bytes(this.#reactor.exports.prepare(size), size);
    inbox.set(head);
    inbox.set(data, head.length);
    this.#reactor.exports.deliver(head.length);
  }
}

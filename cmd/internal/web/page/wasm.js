// Compiles Go's WebAssembly modules, and gives them the little of WASI that they use.

/** @param {ArrayBuffer} packed */
export function compile(packed) {
  // Some servers send a .gz file with Content-Encoding: gzip, and the browser has then unpacked it.
  const stream = new Uint8Array(packed)[0] === 0 ? packed : new Response(packed).body?.pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compileStreaming(new Response(stream, { headers: { "Content-Type": "application/wasm" } }));
}

const badFile = 8;
const unsupported = 52;

/** An instance of a module. */
export class Reactor {
  /**
   * @param {WebAssembly.Module} module
   * @param {WebAssembly.Imports} [imports] besides WASI
   */
  constructor(module, imports) {
    const stubs = WebAssembly.Module.imports(module).map(({ name }) => [name, () => unsupported]);
    const wasi = { ...Object.fromEntries(stubs), ...this.#system() };
    const { exports } = new WebAssembly.Instance(module, { ...imports, wasi_snapshot_preview1: wasi });
    this.memory = /** @type {WebAssembly.Memory} */ (exports.memory);
    this.exports = /** @type {Record<string, (...args: number[]) => number>} */ (exports);
    this.exports["_initialize"]();
  }

  /**
   * Returns a view, which is good until the module next runs.
   * @param {number} address
   * @param {number} size
   */
  bytes(address, size) {
    return new Uint8Array(this.memory.buffer, address >>> 0, size);
  }

  /** Returns the bytes whose address and size are at an address. @param {number} address */
  slice(address) {
    const view = new DataView(this.memory.buffer, address >>> 0);
    return this.bytes(view.getUint32(0, true), view.getUint32(4, true));
  }

  /** @returns {Record<string, (...args: number[]) => number>} */
  #system() {
    /** @type {(address: number, value: number) => number} */
    const put = (address, value) => {
      new DataView(this.memory.buffer).setUint32(address, value, true);
      return 0;
    };
    return {
      args_get: () => 0,
      environ_get: () => 0,
      args_sizes_get: (count, size) => put(count, 0) + put(size, 0),
      environ_sizes_get: (count, size) => put(count, 0) + put(size, 0),
      fd_prestat_get: () => badFile,
      sched_yield: () => 0,
      poll_oneoff: (_in, _out, _count, fired) => put(fired, 0),
      clock_time_get: (_clock, _precision, result) => {
        const microseconds = BigInt(Math.round(1000 * (performance.timeOrigin + performance.now())));
        new DataView(this.memory.buffer).setBigUint64(result, 1000n * microseconds, true);
        return 0;
      },
      random_get: (address, size) => {
        crypto.getRandomValues(this.bytes(address, size));
        return 0;
      },
      fd_write: (_file, slices, _count, written) => {
        const text = this.slice(slices);
        console.error(new TextDecoder().decode(text));
        return put(written, text.length);
      },
      proc_exit: (status) => {
        throw new Error(`the module has ended with status ${status}`);
      },
    };
  }
}

/** An edition of the machine, as docs/editions.md describes it. */
export class Edition extends Reactor {
  /** Returns the reply, which is good until the next call. @param {Uint8Array} request */
  call(request) {
    this.#write(request);
    return this.slice(this.exports.call());
  }

  /**
   * Returns the first picture of a machine with no saved files, or nothing if it will not start.
   * @param {{program?: string, look?: string}} choice
   */
  preview({ program, look }) {
    this.#write(new TextEncoder().encode(JSON.stringify({ program: program || "workbench", prefs: { look } })));
    const reply = this.exports.preview();
    const width = new DataView(this.memory.buffer).getUint32(reply + 8, true);
    return width > 0 ? new ImageData(new Uint8ClampedArray(this.slice(reply)), width) : undefined;
  }

  /** @param {Uint8Array} request */
  #write(request) {
    this.bytes(this.exports.prepare(request.length), request.length).set(request);
  }
}

// Gets a first picture from an edition alone, to show while the host is on its way.
// Its machine has no saved files, and is then thrown away.
import { Edition } from "./wasm.js";

/** @param {string[]} parts */
function join(parts) {
  return Uint8Array.from(parts.flatMap((part) => {
    const bytes = new TextEncoder().encode(part);
    return [bytes.length & 255, bytes.length >> 8, 0, 0, ...bytes];
  }));
}

/** @param {Uint8Array} message */
function split(message) {
  const view = new DataView(message.buffer, message.byteOffset);
  const parts = [];
  for (let at = 0; at < message.length; at += 4 + view.getUint32(at, true)) {
    parts.push(message.subarray(at + 4, at + 4 + view.getUint32(at, true)));
  }
  return parts;
}

/**
 * Returns nothing if the machine will not start; the host will say why.
 * @param {WebAssembly.Module} module
 * @param {{program?: string, look?: string}} choice
 */
export function preview(module, { program, look }) {
  const edition = new Edition(module);
  const decoder = new TextDecoder();
  /** @type {(...request: string[]) => Uint8Array[]} */
  const call = (...request) => {
    const [verb, ...parts] = split(edition.call(join(request)));
    return ["read", "update"].includes(decoder.decode(verb)) ? call("ok") : parts; // the disk is empty
  };
  call("start", JSON.stringify({ Program: program || "workbench", Prefs: { Look: look } }));
  call("step");
  const [head, pens] = call("picture");
  if (!pens?.length) return undefined;
  const { Size, Palette } = JSON.parse(decoder.decode(head));
  const colors = Uint32Array.from(Palette, (/** @type {number} */ rgb) =>
    0xff000000 | (17 * ((rgb >> 8) | ((rgb & 0xf0) << 4) | ((rgb & 0xf) << 16))));
  const pixels = new Uint32Array(pens).map((pen) => colors[pen]);
  return new ImageData(new Uint8ClampedArray(pixels.buffer), Size.X);
}

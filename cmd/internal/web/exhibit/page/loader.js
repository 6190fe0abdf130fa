// Unpacks the element from the page, when the exhibit is a single file.

const unsafeChars = "\x00\n\r\x1A\x1B<";

/** The reverse of encode7Bit in single.go. @param {HTMLElement} holder */
function unpack(holder) {
  const text = holder.textContent ?? "";
  const bytes = new Uint8Array(Number(holder.dataset.size));
  let [bits, count, size] = [0, 0, 0];
  for (let i = 0; i < text.length; i++) {
    const char = text.charCodeAt(i);
    if (char < 0x80) bits = (bits << 7) | char;
    else bits = (bits << 14) | (unsafeChars.charCodeAt((char >> 7) - 1) << 7) | (char & 0x7f);
    for (count += char < 0x80 ? 7 : 14; count >= 8; count -= 8) bytes[size++] = bits >> (count - 8);
  }
  return new Blob([bytes]);
}

/** @type {Record<string, string>} */
const addresses = {};
for (const holder of document.querySelectorAll("script")) {
  if (holder.dataset.name) addresses[holder.dataset.name] = URL.createObjectURL(unpack(holder));
}
const { body } = await fetch(addresses["texts.json.gz"]);
/** @type {Record<string, string>} */
const texts = await new Response(body?.pipeThrough(new DecompressionStream("gzip"))).json();

/**
 * From a disk, Chromium takes a Worker or a worklet only as a data: address. So
 * each module becomes one, with those of its imports inside it.
 * @param {string} name
 * @returns {string}
 */
function address(name) {
  const type = name.endsWith(".css") ? "css" : "javascript";
  addresses[name] ??= `data:text/${type};charset=utf-8,${encodeURIComponent(
    texts[name].replace(/^(import .*)"\.\/(.+)";$/gm, (_, head, imported) => `${head}"${address(imported)}";`),
  )}`;
  return addresses[name];
}

Object.keys(texts).forEach(address);
document.head.append(Object.assign(document.createElement("script"), { type: "application/json", id: "lorraine-files", text: JSON.stringify(addresses) }));
await import(address("exhibit.js"));

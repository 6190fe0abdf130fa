// Files on their way into and out of the page.

const mostBytes = 128 << 20; // of a disk, the largest thing that opens

/** @param {number} size */
function checkSize(size) {
  if (size > mostBytes) throw new Error(`it is larger than the limit of ${mostBytes >> 20} MB`);
}

/** @param {Blob} file */
export async function bytesOf(file) {
  checkSize(file.size);
  return new Uint8Array(await file.arrayBuffer());
}

/**
 * @param {URL} url
 * @param {boolean} trusted whether it may be another site's
 */
async function fetchChunks(url, trusted) {
  if (!trusted && url.origin !== location.origin) throw new Error("a link can open only a file of this site");
  const response = await fetch(url, { mode: trusted ? "cors" : "same-origin" });
  if (!response.ok) throw new Error(`it could not be loaded (${response.status})`);
  /** @type {import("./host.js").Bytes[]} */
  const chunks = [];
  let size = 0;
  await response.body?.pipeTo(new WritableStream({
    write(chunk) {
      size += chunk.length;
      checkSize(size);
      chunks.push(chunk);
    },
  }));
  return chunks;
}

/**
 * @param {string} address
 * @param {boolean} trusted
 */
export async function fetchFile(address, trusted) {
  const name = /^(data|blob):/i.test(address) ? "The file" : address.replace(/[?#].*/, "").replace(/.*\//, "");
  try {
    return new File(await fetchChunks(new URL(address, document.baseURI), trusted), name);
  } catch (error) {
    throw new Error(`${name.slice(0, 100)}: ${/** @type {Error} */ (error).message}`, { cause: error });
  }
}

/** Downloads the files among the results of a request. @param {import("./link.js").Message[]} results */
export function download(results) {
  for (const { value, data } of results.filter(({ kind }) => kind === "file")) {
    const anchor = document.createElement("a");
    anchor.href = URL.createObjectURL(new Blob([data], { type: "application/octet-stream" }));
    anchor.download = value;
    anchor.click();
    setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
  }
}

/**
 * @param {HTMLElement} target
 * @param {(file: File) => void} open
 */
export function acceptDrops(target, open) {
  target.ondragover = target.ondragleave = target.ondrop = (event) => {
    event.preventDefault();
    target.classList.toggle("dropping", event.type === "dragover");
    if (event.type === "drop") [...(event.dataTransfer?.files ?? [])].forEach(open);
  };
}

/**
 * @param {HTMLInputElement} picker
 * @param {(file: File) => void} open
 */
export function acceptPicks(picker, open) {
  picker.onchange = () => {
    [...(picker.files ?? [])].forEach(open);
    picker.value = ""; // so that the same file can be picked again
  };
}

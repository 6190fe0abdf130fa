// The site's own files. They are beside this one, unless the page lists their
// addresses, as one that is a single file must.

/** @type {Record<string, string>} */
const listed = JSON.parse(document.getElementById("lorraine-files")?.textContent ?? "{}");
/** What has been fetched, for all the machines of a page. @type {Map<string, Promise<ArrayBuffer>>} */
const fetched = new Map();

/** @type {(name: string) => string} */
export const own = (name) => listed[name] ?? (import.meta.url.startsWith("data:") ? "data:," : new URL(name, import.meta.url).href);

/** @param {string} name */
async function download(name) {
  const response = await fetch(own(name));
  if (!response.ok) throw new Error(`${name} could not be loaded (${response.status})`);
  return response.arrayBuffer();
}

/** @param {string} name */
export function fetchOwn(name) {
  const file = fetched.get(name) ?? download(name);
  fetched.set(name, file);
  file.catch(() => fetched.delete(name)); // the network may come back
  return file;
}

/** Begins the longest download early. A failure is reported when the file is next asked for. */
export function prefetch() {
  fetchOwn("site.json").then((site) => fetchOwn(`edition-${JSON.parse(new TextDecoder().decode(site)).edition}.wasm.gz`)).catch(() => {});
}

// The Worker: it runs the host and its machines, one request at a time.
import { Host } from "./host.js";
import { Pacer } from "./pacer.js";
import { commit, isEmpty, read, write } from "./storage.js";
import { compile, Edition } from "./wasm.js";

/** @typedef {import("./host.js").Bytes} Bytes */

/** @type {Map<number, WebAssembly.Module>} */
const editions = new Map();
/** @type {Map<string, (answer: unknown) => void>} */
const wanted = new Map();
const pacer = new Pacer(step);
/** @type {Host} */
let host;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
/** What the user has done since the last field. @type {object[]} */
const events = [];
/** To the AudioWorklet. @type {MessagePort | undefined} */
let speaker;
const state = { audible: false, visible: true, alive: false, cancelled: false, sounding: false, silentFields: 0 };

/** @type {(kind: string, value?: unknown, data?: Bytes) => void} */
const post = (kind, value, data) => postMessage({ kind, value, data }, { transfer: data ? [data.buffer] : [] });

/** @type {(error: unknown) => string} */
const reason = (error) => (error instanceof Error ? error.message : String(error));

/** Has the element fetch one of the site's files, since only the element knows where they are. @param {string} name */
async function download(name) {
  post("want", name);
  const { file, message } = await new Promise((resolve) => wanted.set(name, resolve));
  if (!file) throw new Error(message);
  return /** @type {ArrayBuffer} */ (file);
}

/** @type {Record<string, import("./host.js").Question>} */
const questions = {
  read,
  commit,
  async edition([number, instance]) {
    host.machines.set(instance, await edition(number));
  },
  async progress(fields) {
    post("progress", fields);
    await new Promise((resolve) => { // lets messages in, and unlike a timer is never slowed
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(port1.close());
      port2.postMessage(null);
    });
    if (state.cancelled) throw new Error("it was stopped");
  },
};

/** @type {(kind: string, value: any, data: Bytes) => void} */
function tell(kind, value, data) {
  if (kind === "discard") {
    host.machines.delete(value);
  } else if (kind === "write") {
    write(value, data);
  } else if (kind === "rest") {
    setSounding(false);
    if (events.length === 0) pacer.rest(value);
  } else if (kind === "sound") {
    state.silentFields = 0;
    setSounding(state.audible);
    if (state.audible) speaker?.postMessage(new Float32Array(data.buffer), [data.buffer]);
  } else {
    if (kind === "patch") pacer.painted();
    if (kind === "status") {
      [pacer.field, pacer.seeking, state.alive] = [value.field, value.winding, !value.failed];
      pacer.run(state.alive && state.visible);
    }
    post(kind, value, data);
  }
}

/** @param {boolean} sounding */
function setSounding(sounding) {
  if (sounding === state.sounding) return;
  state.sounding = sounding;
  if (!sounding) speaker?.postMessage(null);
  post("sounding", sounding);
}

/** @param {number} fields */
function step(fields) {
  return enqueue(async () => {
    state.silentFields += fields;
    await host.request({ verb: "step", fields, events: events.splice(0), deaf: !state.audible });
    if (state.silentFields > 0 || !state.visible) setSounding(false);
  }).catch((error) => post("notice", reason(error)));
}

/** @param {() => Promise<void>} job */
function enqueue(job) {
  const done = queue.then(job);
  queue = done.catch(() => {}); // the caller gets the error
  return done;
}

/** @param {number} number */
async function edition(number) {
  const module = editions.get(number) ?? (await compile(await download(`edition-${number}.wasm.gz`)));
  editions.set(number, module);
  return new Edition(module);
}

/**
 * At a first visit the edition comes first and alone, since it can already make a picture.
 * @param {{program?: string, look?: string}} [choice] which a recording has no use for
 */
async function load(choice) {
  const fresh = choice && isEmpty().catch(() => true); // or the preferences might make another picture
  const site = JSON.parse(new TextDecoder().decode(await download("site.json")));
  if (choice && (await fresh)) { // the host will hit any error again, and report it
    await edition(site.edition).then((machine) => post("preview", machine.preview(choice))).catch(console.warn);
  }
  const module = await compile(await download("host.wasm.gz"));
  host = new Host(module, questions, tell);
  await host.request({ verb: "site", site, zone: new Date().getTimezoneOffset() });
}

/** What the element can say. @type {Record<string, (value: any, data: Bytes) => void>} */
const messages = {
  request({ id, ...request }, data) {
    pacer.wake();
    enqueue(async () => {
      pacer.rest(0);
      state.cancelled = false;
      if (request.room) post("room", request.room);
      if (request.verb === "load") await load(request.choice);
      else if (host) await host.request(request, data);
      else throw new Error("Lorraine has not loaded");
    }).then(() => post("ended", { id }), (error) => post("ended", { id, error: reason(error) }));
  },
  event(event) {
    if (state.alive) events.push(event);
    pacer.noteInput();
  },
  file(answer) {
    wanted.get(answer.name)?.(answer);
    wanted.delete(answer.name);
  },
  cancel() {
    state.cancelled = true;
  },
  visible(visible) {
    state.visible = visible;
    pacer.run(state.alive && visible);
    if (state.alive && !visible) void step(1); // releases the keys
  },
  audible(audible) {
    state.audible = audible;
    if (!audible) setSounding(false);
  },
  speaker(port) {
    speaker = port;
    port.onmessage = (/** @type {MessageEvent<number>} */ { data }) => pacer.steer(data);
  },
};

addEventListener("message", ({ data: { kind, value, data } }) => messages[kind](value, data));

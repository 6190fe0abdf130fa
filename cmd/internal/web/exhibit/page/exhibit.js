// Replaces a picture with a running machine at a click. Only one machine runs at a time.
import "./lorraine.js";

/** @typedef {HTMLElement & {ready: Promise<void>, time: number}} Machine */

/** @type {Machine | undefined} */
let machine;

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {ParentNode} parent
 * @param {Tag} tag
 * @param {string} [more] of the selector
 */
const all = (parent, tag, more = "") => /** @type {HTMLElementTagNameMap[Tag][]} */ ([...parent.querySelectorAll(tag + more)]);

/** @param {HTMLElement} item @param {number} [time] in seconds */
function markCue(item, time = -1) {
  const cues = all(item, "button", "[data-at]");
  const current = cues.findLast((cue) => parseFloat(cue.dataset.at ?? "") < time + 0.05);
  for (const cue of cues) cue.ariaCurrent = cue === current ? "true" : null;
}

/** @param {HTMLAudioElement} [spared] */
function stop(spared) {
  const item = machine?.closest("article");
  if (item) markCue(item);
  machine?.remove();
  for (const audio of all(document, "audio")) if (audio !== spared) audio.pause();
}

/**
 * @param {HTMLElement} item
 * @param {{at?: string, disks?: string}} settings
 */
function start(item, settings) {
  const [screen] = all(item, "div", ".screen");
  const { top } = screen.getBoundingClientRect();
  stop();
  const started = (machine = /** @type {Machine} */ (document.createElement("lorraine-machine")));
  for (const [name, value] of Object.entries({ compact: "", src: all(item, "a", ".original")[0].href, ...settings })) {
    if (value !== undefined) started.setAttribute(name, value);
  }
  started.addEventListener("timeupdate", () => markCue(item, started.time));
  screen.ariaBusy = "true";
  screen.append(started);
  scrollBy(0, screen.getBoundingClientRect().top - top); // the machine that was removed may have been above this one
  screen.scrollIntoView({ block: "nearest", behavior: "smooth" });
  started.ready.then(() => started.focus({ preventScroll: true }), () => {}) // the element says what is wrong
    .finally(() => started.isConnected && (screen.ariaBusy = null));
}

for (const item of all(document, "article")) {
  const [picture] = all(item, "img");
  all(item, "a", ".original")[0].href ||= picture.src; // a single-file exhibit holds the picture only once
  for (const button of all(item, "button")) {
    button.disabled = false;
    button.onclick = () => start(item, { at: button.dataset.at ?? item.dataset.at });
  }
  for (const picker of all(item, "input")) {
    picker.onchange = () => {
      start(item, { disks: [...(picker.files ?? [])].map((file) => URL.createObjectURL(file)).join(" ") });
      picker.value = "";
    };
  }
  for (const audio of all(item, "audio")) audio.onplay = () => stop(audio);
  picture.onclick = () => /** @type {HTMLElement} */ (item.querySelector(".gadget")).click();
}
for (const part of all(document, "p", ":is(.still, .alive, .controls)")) part.hidden = !part.hidden;

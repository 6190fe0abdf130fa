// The site's own page: the element, kept for use offline.
import { LorraineMachine } from "./lorraine.js";

const machine = document.querySelector("lorraine-machine");
if (machine instanceof LorraineMachine) {
  // Only now, so that the modules are not fetched twice at once. A browser that
  // refuses has lost nothing but the use offline.
  machine.ready.then(() => navigator.serviceWorker?.register("offline.js")).catch(console.warn);
}

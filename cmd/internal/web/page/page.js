// The site's own page. It does not import the element, so that it can begin before that has loaded.
import { prefetch } from "./own.js";

if (!new URLSearchParams(location.hash.slice(1)).has("src")) prefetch();

// Cache the site for offline use only once the machine is ready, so that the modules
// are not fetched twice at once. If the browser refuses, everything else still works.
customElements.whenDefined("lorraine-machine")
  .then(() => /** @type {import("./lorraine.js").LorraineMachine} */ (document.querySelector("lorraine-machine")).ready.catch(() => {}))
  .then(() => navigator.serviceWorker?.register("offline.js"))
  .catch(console.warn);

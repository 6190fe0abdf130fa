// Game controllers. Browsers have no events for their buttons, so they are read in
// each frame while one is plugged in. The host decides what they do.

/**
 * @param {(pads: {pressed: boolean[], axes: readonly number[]}[]) => void} changed
 * @param {AbortSignal} signal
 */
export function watchGamepads(changed, signal) {
  let last = "[]";
  let frame = 0;
  function read() {
    cancelAnimationFrame(frame);
    if (signal.aborted) return;
    const pads = plugged().map(({ buttons, axes }) => ({ pressed: buttons.map(({ pressed }) => pressed), axes }));
    const now = JSON.stringify(pads);
    if (now !== last) changed(pads);
    last = now;
    if (pads.length > 0) frame = requestAnimationFrame(read);
  }
  addEventListener("gamepadconnected", read, { signal });
  read();
}

function plugged() {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    return []; // an iframe may be denied gamepads, and so may a page without https
  }
}

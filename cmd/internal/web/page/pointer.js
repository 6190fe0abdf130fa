// The mouse, and a finger in its place.

const doubleTap = { time: 400, distance: 24 }; // ms and CSS pixels
const notch = 50; // pixels of scrolling

/**
 * @param {HTMLCanvasElement} canvas
 * @param {import("./link.js").Link} link
 * @param {() => void} focus gives the machine the keyboard
 */
export function connectPointer(canvas, link, focus) {
  /** @param {MouseEvent} event */
  const move = ({ clientX, clientY }) => {
    const box = canvas.getBoundingClientRect();
    const x = Math.floor(((clientX - box.left) * canvas.width) / box.width);
    const y = Math.floor(((clientY - box.top) * canvas.height) / box.height);
    link.input({ type: "move", x, y });
  };
  /** @type {PointerEvent | undefined} */
  let lastTap;
  let scrolled = 0;

  canvas.onpointerdown = (event) => {
    if (!event.isPrimary) return;
    canvas.setPointerCapture(event.pointerId);
    if (event.pointerType === "mouse") return;
    event.preventDefault(); // or mouse events would follow
    const double = lastTap !== undefined && event.timeStamp - lastTap.timeStamp < doubleTap.time &&
      Math.hypot(event.clientX - lastTap.clientX, event.clientY - lastTap.clientY) < doubleTap.distance;
    move(double && lastTap ? lastTap : event); // a finger never lands twice on one spot
    lastTap = double ? undefined : event;
    focus();
    link.input({ type: "down", double });
  };
  canvas.onpointermove = (event) => event.isPrimary && move(event);
  canvas.onpointerup = canvas.onpointercancel = (event) => {
    if (event.isPrimary && event.pointerType !== "mouse") link.input({ type: "up" });
  };
  // Pointer events report neither a second button nor a double-click.
  canvas.onmousedown = canvas.onmouseup = (event) => {
    const down = event.type === "mousedown";
    event.preventDefault();
    if (down) focus();
    if (event.button !== 0 && event.button !== 2) return;
    move(event);
    link.input({ type: down ? "down" : "up", right: event.button === 2, double: down && event.detail > 0 && event.detail % 2 === 0 });
  };
  canvas.oncontextmenu = (event) => event.preventDefault();
  canvas.addEventListener("wheel", (event) => {
    if (event.ctrlKey || !canvas.matches(":host(:focus-within) *")) return; // the page zooms or scrolls
    event.preventDefault();
    scrolled += event.deltaMode === event.DOM_DELTA_PIXEL ? event.deltaY / notch : event.deltaY;
    const y = Math.sign(Math.trunc(scrolled));
    scrolled %= 1;
    if (y !== 0) link.input({ type: "wheel", y });
  }, { passive: false });
}

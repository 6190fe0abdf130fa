// The canvas. The host paints it with one pixel for each device pixel.

const mostPixels = 2560 * 1600; // beyond which the browser enlarges, as painting would be slow

/**
 * @param {HTMLCanvasElement} canvas
 * @param {import("./link.js").Link} link
 */
export function connectDisplay(canvas, link) {
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
  /** @type {(patch: ImageData, x: number, y: number) => void} */
  const paint = (patch, x, y) => {
    context.putImageData(patch, x, y);
    if (canvas.classList.contains("lit")) return;
    canvas.classList.add("lit");
    performance.mark("lorraine-picture");
  };
  // The size of the host's picture, which the canvas takes with the first patch.
  let room = { x: 0, y: 0 };
  link.on("room", (size) => (room = size));
  link.on("patch", ([x, y, width], data) => {
    if (canvas.width !== room.x || canvas.height !== room.y) [canvas.width, canvas.height] = [room.x, room.y];
    paint(new ImageData(new Uint8ClampedArray(data.buffer), width), x, y);
  });
  link.on("preview", (picture) => {
    if (!picture) return;
    [canvas.width, canvas.height] = [picture.width, picture.height];
    paint(picture, 0, 0);
  });

  /** The size that has not yet been sent to the host. @type {{x: number, y: number} | undefined} */
  let wanted;
  let telling = false;
  async function tell() {
    for (telling = true; wanted; ) {
      const told = link.request({ verb: "view", room: wanted });
      wanted = undefined;
      await told.catch(() => {}); // fails only if the host has not loaded, which is reported elsewhere
    }
    telling = false;
  }
  new ResizeObserver(([entry]) => {
    wanted = pixelsOf(entry);
    if (!telling) void tell();
  }).observe(canvas);
}

/** @param {ResizeObserverEntry} entry */
function pixelsOf({ contentRect, devicePixelContentBoxSize }) {
  let [x, y] = [contentRect.width * devicePixelRatio, contentRect.height * devicePixelRatio];
  const exact = devicePixelContentBoxSize?.[0]; // which says how the browser rounds
  if (exact && Math.abs(exact.inlineSize - x) <= 1) [x, y] = [exact.inlineSize, exact.blockSize];
  const scale = Math.min(1, Math.sqrt(mostPixels / (x * y)));
  return { x: Math.max(1, Math.round(x * scale)), y: Math.max(1, Math.round(y * scale)) };
}

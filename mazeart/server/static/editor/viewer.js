// The picture: fitted to its space, zoomed and dragged.

import { attach } from "../canvas/index.js";
import { byId } from "../dom.js";

const STEP = 1.5;
const MOST = STEP ** 7;
// Pixel art gives up this much of its size so that all its pixels are alike.
const LEAST_SNAPPED = 0.7;

const [viewport, picture] = [byId("viewport"), byId("picture")];
let zoom = 1;
let shape = { width: 1, height: 1, isSharp: false };

/** The old picture stays until the new one can be painted. */
export async function showPicture(preview, signal) {
  const { picture: source, sharp, page_mm: page } = preview;
  const next = Object.assign(new Image(), { src: source });
  await next.decode();
  signal.throwIfAborted();
  shape = { width: next.naturalWidth, height: next.naturalHeight, isSharp: Boolean(sharp) };
  viewport.style.setProperty("--tallness", shape.height / shape.width);
  picture.src = source;
  picture.hidden = false;
  picture.classList.toggle("paper", Boolean(page));
  layOut();
}

export function clearPicture() {
  picture.hidden = true;
  picture.removeAttribute("src");
  zoom = 1;
  byId("enlarge").ariaPressed = false;
}

/** Lets the picture be edited. Without a preview or a refusal, that ends. */
export function offerEditing(project, preview, turnTo, refusal) {
  attach({ sheet: byId("sheet"), tools: byId("tools"), project, preview, refusal, turnTo });
}

function layOut() {
  const style = getComputedStyle(viewport);
  const room = (side, first, last) => side - parseFloat(style[first]) - parseFloat(style[last]) - 1;
  const across = room(viewport.offsetWidth, "paddingLeft", "paddingRight") / shape.width;
  const down = room(viewport.offsetHeight, "paddingTop", "paddingBottom") / shape.height;
  let dots = Math.min(across, down) * zoom * devicePixelRatio;
  if (shape.isSharp && Math.floor(dots) >= dots * LEAST_SNAPPED) dots = Math.floor(dots);
  picture.classList.toggle("sharp", shape.isSharp && dots >= 1);
  picture.style.width = `${(shape.width * dots) / devicePixelRatio}px`;
  viewport.classList.toggle("zoomed", zoom > 1);
  byId("zoom-out").ariaDisabled = byId("zoom-fit").ariaDisabled = zoom === 1;
  byId("zoom-in").ariaDisabled = zoom === MOST;
}

/** What lies under the pointer, or else in the middle, stays there. */
export function zoomTo(wanted, pointer) {
  const frame = viewport.getBoundingClientRect();
  const [x, y] = pointer ? [pointer.clientX, pointer.clientY] : [frame.x + frame.width / 2, frame.y + frame.height / 2];
  const before = picture.getBoundingClientRect();
  zoom = wanted < 1.01 ? 1 : Math.min(wanted, MOST);
  layOut();
  const after = picture.getBoundingClientRect();
  const grown = after.width / before.width;
  viewport.scrollBy(after.x + (x - before.x) * grown - x, after.y + (y - before.y) * grown - y);
}

function wheel(event) {
  // A pinch on a touchpad comes as this too.
  if (!event.ctrlKey && !event.metaKey) return;
  event.preventDefault();
  zoomTo(zoom * STEP ** Math.max(-1, Math.min(1, -event.deltaY / 40)), event);
}

function key(event) {
  const wanted = { "+": zoom * STEP, "=": zoom * STEP, "-": zoom / STEP, 0: 1 }[event.key];
  if (wanted && event.target === viewport && !event.defaultPrevented && !event.ctrlKey && !event.metaKey)
    zoomTo(wanted);
}

new ResizeObserver(layOut).observe(viewport, { box: "border-box" });
byId("zoom-in").addEventListener("click", () => zoomTo(zoom * STEP));
byId("zoom-out").addEventListener("click", () => zoomTo(zoom / STEP));
byId("zoom-fit").addEventListener("click", () => zoomTo(1));
byId("enlarge").addEventListener("click", ({ currentTarget: button }) => {
  button.ariaPressed = button.ariaPressed !== "true";
});
viewport.addEventListener("wheel", wheel, { passive: false });
viewport.addEventListener("keydown", key);
viewport.addEventListener("dblclick", (event) => event.defaultPrevented || zoomTo(zoom > 1 ? 1 : STEP ** 2, event));
viewport.addEventListener("pointermove", (event) => {
  const isDragged = event.pointerType === "mouse" && event.buttons === 1 && event.target !== viewport;
  if (isDragged && !event.defaultPrevented) viewport.scrollBy(-event.movementX, -event.movementY);
});

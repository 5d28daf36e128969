// Holds the pointer inside a part of the canvas.

// The canvas and its part as left, top, right and bottom, while the pointer is to be held.
let cage;
const pointer = { x: 0, y: 0 };
// Whether the browser has yet to answer a request, and whether it had locked the pointer when it last did.
let isAsking = false;
let wasLocked = false;

/** With no corners, frees the pointer. */
export function hold(canvas, corners) {
  const wasHeld = Boolean(cage);
  cage = corners.length ? { canvas, corners: [...corners] } : undefined;
  if (cage && !wasHeld) lock();
  if (!cage && wasHeld) {
    wasLocked = false;
    document.exitPointerLock?.();
  }
}

// A browser may refuse. The game then goes on with a free pointer, and the next click asks again.
function lock() {
  if (isAsking || document.pointerLockElement || !cage.canvas.requestPointerLock) return;
  isAsking = true;
  cage.canvas.requestPointerLock()?.catch(() => (isAsking = false));
}

// A locked pointer reports only how far it has moved, and eframe wants to know where it is.
function track(event) {
  if (!cage || !document.pointerLockElement) {
    Object.assign(pointer, { x: event.clientX, y: event.clientY });
    return;
  }
  const origin = cage.canvas.getBoundingClientRect();
  const [left, top, right, bottom] = cage.corners;
  const [dx, dy] = event.type === "mousemove" ? [event.movementX, event.movementY] : [0, 0];
  const clamp = (value, least, most) => Math.min(Math.max(value, least + 1), most - 1);
  pointer.x = clamp(pointer.x + dx, origin.x + left, origin.x + right);
  pointer.y = clamp(pointer.y + dy, origin.y + top, origin.y + bottom);
  Object.defineProperties(event, { clientX: { value: pointer.x }, clientY: { value: pointer.y } });
}

/** `onEscape` is called when the player frees the pointer, by an Esc that never reaches the page. */
export function listen(onEscape) {
  for (const type of ["mousemove", "pointerdown", "pointerup"]) addEventListener(type, track, { capture: true });
  addEventListener("click", () => cage && lock());
  document.addEventListener("pointerlockerror", () => (isAsking = false));
  document.addEventListener("pointerlockchange", () => {
    const isLocked = Boolean(document.pointerLockElement);
    if (cage && wasLocked && !isLocked) onEscape();
    // The game may have stopped while the browser was making up its mind.
    if (!cage && isLocked) document.exitPointerLock();
    isAsking = false;
    wasLocked = isLocked && Boolean(cage);
  });
}

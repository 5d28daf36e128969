// Plays the program's samples.

// How long the context runs after the last sound, in milliseconds. It costs power even when silent.
const LINGER = 3000;

let context;
let rest;
// Safari lets a context run only once it has been resumed within a gesture.
let needsGesture = true;

function wake() {
  context ??= makeContext();
  context.resume().then(() => (needsGesture = false), console.warn);
  clearTimeout(rest);
  rest = setTimeout(() => context.suspend(), LINGER);
}

function makeContext() {
  const made = new AudioContext();
  // A call or a locked screen interrupts it, and then it needs a gesture again.
  made.addEventListener("statechange", () => (needsGesture ||= made.state === "interrupted"));
  return made;
}

export function play(samples, sampleRate) {
  wake();
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.copyToChannel(samples, 0);
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.start();
}

// The program plays its sounds in a later frame, which is no part of the gesture.
export function listen() {
  for (const gesture of ["touchend", "mouseup", "keydown"]) {
    addEventListener(gesture, () => needsGesture && wake(), { capture: true });
  }
}

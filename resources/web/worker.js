// Runs the checkers engine beside the page. The Rust side is src/play/checkers/engine/web.rs.
import init, { WebEngine } from "./arcade.js";

const ready = init().then(() => new WebEngine());
// A message to itself lets requests in between slices of work, without the delay of a timer.
const turns = new MessageChannel();
let hasTurn = false;

// The names of the files that are on their way.
const fetching = new Set();

function goOn(engine) {
  const name = engine.wanted_file();
  if (name && !fetching.has(name)) fetchFile(name);
  if (hasTurn || !engine.is_busy()) return;
  hasTurn = true;
  turns.port2.postMessage(null);
}

// The service worker keeps the file for offline play.
async function fetchFile(name) {
  fetching.add(name);
  const response = await fetch(new URL(name, import.meta.url)).catch(() => undefined);
  const bytes = await response?.arrayBuffer().catch(() => undefined);
  withEngine((engine) => {
    fetching.delete(name);
    const complaint = engine.take_file(name, new Uint8Array(bytes ?? 0));
    if (complaint) postMessage(complaint);
    goOn(engine);
  });
}

// The page hears of an error that is reported, but not of a promise that is rejected.
const withEngine = (use) => ready.then(use).catch(reportError);

onmessage = ({ data }) => withEngine((engine) => {
  engine.accept(data);
  goOn(engine);
});

turns.port1.onmessage = () => withEngine((engine) => {
  hasTurn = false;
  for (const reply of engine.work()) postMessage(reply);

  goOn(engine);
});

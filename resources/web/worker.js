// Runs the checkers engine beside the page. The Rust side is src/play/checkers/engine/web.rs.
import init, { WebEngine } from "./arcade.js";

const ready = init().then(() => new WebEngine());
// A message to itself lets requests in between slices of work, without the delay of a timer.
const turns = new MessageChannel();
let hasTurn = false;

function askForTurn(engine) {
  if (hasTurn || !engine.is_busy()) return;
  hasTurn = true;
  turns.port2.postMessage(null);
}

let fetching;

// The service worker keeps the file for offline play.
async function fetchTables() {
  const response = await fetch(new URL("checkers.endings", import.meta.url)).catch(() => undefined);
  const bytes = await response?.arrayBuffer().catch(() => undefined);
  withEngine((engine) => {
    const complaint = engine.take_tables(new Uint8Array(bytes ?? 0));
    if (complaint) postMessage(complaint);
    askForTurn(engine);
  });
}

// The page hears of an error that is reported, but not of a promise that is rejected.
const withEngine = (use) => ready.then(use).catch(reportError);

onmessage = ({ data }) => withEngine((engine) => {
  engine.accept(data);
  askForTurn(engine);
});

turns.port1.onmessage = () => withEngine((engine) => {
  hasTurn = false;
  for (const reply of engine.work()) postMessage(reply);
  if (engine.wants_tables()) fetching ??= fetchTables();
  askForTurn(engine);
});

// Files of the site that the program asks for when it first needs them. The service worker keeps them.

// For each name: nothing while it is on its way, then its bytes or its error.
const answers = new Map();

async function fetchBytes(name) {
  const url = new URL(name, import.meta.url);
  const response = await fetch(url);
  // On a first visit the service worker is not in charge yet. It is asked again when it is.
  if (!navigator.serviceWorker?.controller) {
    navigator.serviceWorker?.addEventListener("controllerchange", () => fetch(url).catch(console.warn), { once: true });
  }
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

// Gives a file once, or throws why it cannot be had. Until then it gives nothing, and calls `wake` later.
export function take(name, wake) {
  if (!answers.has(name)) {
    answers.set(name, undefined);
    const note = (answer) => answers.set(name, answer);
    fetchBytes(name).then(note, note).then(wake);
  }
  const answer = answers.get(name);
  if (answer) answers.delete(name);
  if (answer instanceof Error) throw answer;
  return answer;
}

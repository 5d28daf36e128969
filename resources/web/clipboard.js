// Copy and paste. A page on plain http has no navigator.clipboard, and a browser may refuse it.

export async function copy(text, excuse) {
  // The program calls this in the middle of a frame, when it can take no event.
  await Promise.resolve();
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    if (!copySelected(text)) prompt(excuse, text);
  }
}

// The older way, which works for a moment after a click or a key.
function copySelected(text) {
  const focused = document.activeElement;
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true, className: "unseen" });
  // The program would take this for the player's own Ctrl+C.
  field.addEventListener("copy", (event) => event.stopPropagation());
  document.body.append(field);
  field.focus();
  field.select();
  const isCopied = document.execCommand("copy");
  field.remove();
  focused?.focus();
  return isCopied;
}

export async function pasteInto(canvas, question) {
  const text = await navigator.clipboard?.readText().catch(() => undefined) ?? prompt(question);
  const event = new ClipboardEvent("paste", { clipboardData: new DataTransfer(), bubbles: true });
  event.clipboardData.setData("text", text ?? "");
  canvas.focus();
  canvas.dispatchEvent(event);
}

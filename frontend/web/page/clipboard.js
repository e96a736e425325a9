// Copying. Pasting is only into the text field, which needs no help.

/** @param {string} text */
function copyByCommand(text) {
  const focused = document.activeElement;
  const source = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  Object.assign(source.style, { position: "fixed", top: "0", opacity: "0", fontSize: "16px" });
  document.body.append(source);
  source.focus({ preventScroll: true });
  source.setSelectionRange(0, source.value.length);
  const isCopied = document.execCommand("copy");
  source.remove();
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  if (!isCopied) prompt("This browser does not let the page copy. Copy it from here:", text);
}

/**
 * Plain HTTP has no clipboard API, but the older command works there.
 * @param {string} text
 */
export function writeClipboard(text) {
  if (navigator.clipboard) navigator.clipboard.writeText(text).catch(() => copyByCommand(text));
  else queueMicrotask(() => copyByCommand(text)); // once the window has returned
}

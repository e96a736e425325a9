// A message about the browser, over the top of the window. The game goes on under it.

/** @type {HTMLElement | null} */
let shown = null;

export function hideNotice() {
  shown?.remove();
  shown = null;
}

/**
 * It takes the place of any other.
 * @param {string} text
 * @param {Record<string, () => void>} actions by their buttons' labels
 */
export function showNotice(text, actions = {}) {
  hideNotice();
  shown = Object.assign(document.createElement("div"), { id: "notice" });
  shown.setAttribute("role", "alert");
  shown.append(Object.assign(document.createElement("p"), { textContent: text }));
  for (const [textContent, onclick] of Object.entries({ ...actions, Close: hideNotice })) {
    shown.append(Object.assign(document.createElement("button"), { textContent, onclick }));
  }
  document.body.append(shown);
}

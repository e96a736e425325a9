// The keyboard, under any layout. window/shortcuts.h says how a key's character and place become a shortcut.

/** What each key types on a US keyboard, by its `code`. @type {Map<string, string>} */
const PLACES = new Map([
  ...[..."abcdefghijklmnopqrstuvwxyz"].map((letter) => /** @type {const} */ ([`Key${letter.toUpperCase()}`, letter])),
  ...[..."0123456789"].map((digit) => /** @type {const} */ ([`Digit${digit}`, digit])),
  ...Object.entries({ Minus: "-", Equal: "=", Backquote: "`", Comma: ",", Period: "." }),
  ...Object.entries({ BracketLeft: "[", BracketRight: "]" }),
]);

// With Ctrl or Command, any other key is the browser's.
const TAKEN_WITH_CTRL = new Set("zc+=-0");

// The text field does its own editing.
const TAKEN_FROM_FIELD = /^(Enter|Tab|Escape|ArrowUp|ArrowDown|PageUp|PageDown|F\d+)$/;

/** The player's layout. Few browsers tell it, so it is taken for a US one until keys show otherwise. */
const layout = new Map(PLACES);
let typesLatin = true;

/**
 * @param {string} code
 * @param {string} typed without Shift
 */
function learn(code, typed) {
  for (const [other, character] of layout) if (character === typed) layout.delete(other);
  layout.set(code, code.startsWith("Digit") ? code.slice(-1) : typed);
}

/** @param {number} codePoint */
export function layoutTypes(codePoint) {
  const character = String.fromCodePoint(codePoint);
  return /[a-z]/.test(character) ? typesLatin : [...layout.values()].includes(character);
}

/**
 * What the key types, or "". The number row gives its digits whatever it types.
 * @param {KeyboardEvent} event
 */
function characterOf(event) {
  const typed = [...event.key].length === 1 ? event.key.toLowerCase() : "";
  const isPlain = !event.shiftKey && !event.getModifierState("AltGraph");
  if (event.code.startsWith("Numpad") || (!typed && event.key !== "Dead")) return typed;
  if (isPlain && event.code) learn(event.code, typed);
  if (event.code.startsWith("Key")) typesLatin = !/[^\p{Script=Latin}\p{Script=Common}]/u.test(typed);
  return isPlain && event.code.startsWith("Digit") ? event.code.slice(-1) : typed;
}

/**
 * Whether the window took it.
 * @param {import("./screen.js").Screen} screen
 * @param {KeyboardEvent} event
 */
function offer(screen, event) {
  const character = characterOf(event);
  const place = PLACES.get(event.code) ?? "";
  const isAltGraph = event.getModifierState("AltGraph");
  const ctrl = (event.ctrlKey || event.metaKey) && !isAltGraph;
  if (event.altKey && !isAltGraph) return false;
  if (ctrl && !TAKEN_WITH_CTRL.has(typesLatin ? character : place)) return false;
  const codePoints = /** @type {const} */ ([character.codePointAt(0) ?? 0, place.codePointAt(0) ?? 0]);
  return screen.send("page_key_down", event.key, ...codePoints, event.shiftKey, ctrl, event.repeat) === 1;
}

/**
 * @param {import("./screen.js").Screen} screen
 * @param {import("./text_field.js").TextField} field
 */
export function listenToKeys(screen, field) {
  window.addEventListener("keydown", (event) => {
    // Safari ends a composition before the key that ends it, which only the old code then tells.
    if (event.defaultPrevented || event.isComposing || event.keyCode === 229 || !event.key) return;
    const isInField = event.target === field.input;
    const isForWindow = screen.surface.contains(/** @type {Node} */ (event.target)) || event.target === document.body;
    if (isInField) field.report();
    if (isForWindow && field.isShown && !TAKEN_FROM_FIELD.test(event.key)) return field.endTap();
    if ((isInField ? TAKEN_FROM_FIELD.test(event.key) : isForWindow) && offer(screen, event)) event.preventDefault();
  });
  window.addEventListener("keyup", () => screen.send("page_key_up"));
}

// Keeps an element for each node of the window's description. An element lasts as long as its node, and is changed in
// place, so a screen reader keeps its position. All text goes in as textContent or as an attribute's value.

/**
 * @typedef {object} Node as in draw/description.h
 * @property {number} id
 * @property {number} job
 * @property {string} role
 * @property {number} states
 * @property {string} name
 * @property {string} help
 * @property {string} value
 * @property {number[]} box in CSS pixels
 * @property {Node[]} children
 */

/** @typedef {{ element: HTMLElement, node?: Node, children: Entry[] }} Entry */

/** ARIA's names for the Roles of draw/description.h, in their order. */
export const ROLES = [
  ...["paragraph", "heading", "status", "button", "checkbox", "textbox"],
  ...["group", "region", "dialog", "application", "table", "row", "columnheader", "cell"],
];
export const [DISABLED, ON, CURRENT, FOCUSABLE, FOCUSED] = [1, 2, 4, 8, 16];

/** @param {Node} node */
const holdsOthers = (node) => ROLES.indexOf(node.role) >= ROLES.indexOf("group");

/** @param {Node} node */
const isText = (node) => ROLES.indexOf(node.role) < ROLES.indexOf("button");

/**
 * An empty value leaves its attribute out.
 * @param {Node} node
 * @returns {Record<string, string | false>}
 */
function attributesOf(node) {
  const { role, states } = node;
  const isOn = (states & ON) !== 0;
  return {
    role,
    class: holdsOthers(node) ? "holder" : node.box[2] > 0 && node.box[3] > 0 ? "seen" : "",
    tabindex: ((states & FOCUSABLE) !== 0 || role === "dialog") && "-1",
    "aria-label": (holdsOthers(node) || role === "textbox") && node.name,
    "aria-description": !isText(node) && node.help,
    "aria-level": role === "heading" && "2",
    "aria-modal": role === "dialog" && "true",
    "aria-disabled": (states & DISABLED) !== 0 && "true",
    "aria-checked": role === "checkbox" && String(isOn),
    "aria-pressed": role === "button" && isOn && "true",
    "aria-current": (states & CURRENT) !== 0 && role !== "group" && "true",
  };
}

/**
 * A screen reader passes over the description of plain text, so that has its help in it.
 * @param {Node} node
 */
function textOf(node) {
  if (node.role === "textbox") return node.value;
  const lines = isText(node) && node.help ? `${node.name}\n${node.help}` : node.name;
  return lines.replace(/([^.:!?\s])\n/g, "$1. ");
}

/**
 * @param {Entry} entry
 * @param {Node} node
 */
function dress({ element, node: old }, node) {
  const isMoved = !old || node.box.some((length, i) => length !== old.box[i]);
  if (isMoved) {
    const [left, top, width, height] = node.box.map((length, i) => `${Math.max(length, i < 2 ? 0 : 1)}px`);
    Object.assign(element.style, { left, top, width, height });
  }
  const isSame = old?.states === node.states && old.name === node.name && old.help === node.help;
  if (isSame && old.value === node.value && !isMoved) return;
  for (const [name, value] of Object.entries(attributesOf(node))) {
    if (!value) element.removeAttribute(name);
    else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
  if (!holdsOthers(node) && element.textContent !== textOf(node)) element.textContent = textOf(node);
}

/**
 * Gives each node its old entry: the one with its id, or else one that has only changed its words.
 * @param {Entry[]} entries
 * @param {Node[]} nodes
 * @returns {Entry[]}
 */
function match(entries, nodes) {
  const unused = new Map(entries.map((entry) => [entry.node?.id, entry]));
  /** @param {Entry | undefined} entry */
  const take = (entry) => (entry && unused.delete(entry.node?.id) ? entry : undefined);
  /** @param {Node} node */
  const renamed = (node) =>
    node.job || isText(node)
      ? [...unused.values()].find(({ node: old }) => old?.role === node.role && old.job === node.job)
      : undefined;

  const matched = nodes
    .map((node) => take(unused.get(node.id)))
    .map((entry, i) => entry ?? take(renamed(nodes[i])) ?? { element: document.createElement("div"), children: [] });
  for (const { element } of unused.values()) element.remove();
  return matched;
}

/**
 * Moving an element takes the focus from it, so the others move round the one that has it.
 * @param {HTMLElement} parent
 * @param {Entry[]} entries
 */
function arrange(parent, entries) {
  let next = parent.firstChild;
  for (const { element } of entries) {
    const stays = element === next || (element.parentNode === parent && element.contains(document.activeElement));
    if (stays) next = element.nextSibling;
    else parent.insertBefore(element, next);
  }
}

/**
 * @param {Entry} parent
 * @param {Node[]} nodes its children
 * @param {Map<number, Entry>} byId gets them, and theirs
 */
export function update(parent, nodes, byId) {
  parent.children = match(parent.children, nodes);
  parent.children.forEach((entry, i) => {
    dress(entry, nodes[i]);
    entry.node = nodes[i];
    byId.set(nodes[i].id, entry);
    if (holdsOthers(nodes[i])) update(entry, nodes[i].children, byId);
  });
  arrange(parent.element, parent.children);
}

// The window in the DOM, for screen readers: unseen elements that lie over what they stand for. This says when they are
// brought up to date, passes on what is done to them, and keeps the DOM's focus and the window's together.
import { Announcer } from "./announcer.js";
import { FOCUSED, ROLES, update } from "./mirror_nodes.js";

/** @import { Entry, Node } from "./mirror_nodes.js" */

// While frames come fast, as in an animation or a drag, only one in this time is described. The last always is.
const INTERVAL_MILLISECONDS = 200;

/** @param {string} id */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * A screen reader activates an element with a click, and some make up a press to go before it. The mouse and fingers
 * land on the elements too, or exploring by touch would not find them; those go on to the window as over the canvas.
 * @param {HTMLElement} root
 * @param {(target: EventTarget | null) => void} activate
 */
function listenForActivation(root, activate) {
  let mouseAt = "";
  let isRealPress = false;
  document.addEventListener("pointermove", (event) => (mouseAt = `${event.clientX} ${event.clientY}`));
  root.addEventListener("pointerdown", (event) => {
    const isMouse = event.pointerType === "mouse";
    const hasMovedHere = mouseAt === `${event.clientX} ${event.clientY}`;
    isRealPress = isMouse ? event.pressure > 0 || hasMovedHere : event.pointerType !== "" && event.width > 0;
    if (!isRealPress) event.stopPropagation();
  });
  root.addEventListener("pointerup", (event) => isRealPress || event.stopPropagation());
  root.addEventListener("click", (event) => (isRealPress && event.detail > 0) || activate(event.target));
}

export class Mirror {
  #engine;
  #screen;
  #field;
  #announcer = new Announcer(part("announcer"));

  /** @type {Entry} */
  #root = { element: part("mirror"), children: [] };
  /** @type {Map<number, Entry>} */
  #entries = new Map();
  /** @type {Node[]} */
  #arriving = [];

  #dueAt = 0;
  #timer = 0;
  /** It has let a frame go by, and will ask for another. */
  isBehind = false;

  /** The element on which the window last had its focus. @type {HTMLElement | undefined} */
  #windowFocus;
  /** What had the DOM's focus when a dialog came up. */
  #openerId = 0;
  /** Which side is moving the focus, so that the other does not answer. @type {"window" | "dom" | ""} */
  #mover = "";

  /**
   * @param {import("./engine.js").Engine} engine
   * @param {import("./screen.js").Screen} screen
   * @param {import("./text_field.js").TextField} field
   */
  constructor(engine, screen, field) {
    this.#engine = engine;
    this.#screen = screen;
    this.#field = field;
    const { element } = this.#root;
    listenForActivation(element, (target) => this.#use(target, true));
    element.addEventListener("focusin", (event) => this.#mover || this.#use(event.target, false));
    for (const type of ["keydown", "pointerup"]) addEventListener(type, () => (this.#dueAt = 0), { capture: true });
  }

  /** js_mirror_wants_frame */
  wantsFrame() {
    const wait = this.#dueAt - performance.now();
    clearTimeout(this.#timer);
    this.isBehind = wait > 0;
    if (this.isBehind) this.#timer = window.setTimeout(() => this.#refresh(), wait);
    return !this.isBehind;
  }

  /**
   * js_mirror_node
   * @param {number} id
   * @param {number} parent
   * @param {number} role
   * @param {number} states
   * @param {number} job
   * @param {number} name
   * @param {number} help
   * @param {number} value
   * @param {number[]} box
   */
  add(id, parent, role, states, job, name, help, value, ...box) {
    const texts = { name: this.#engine.text(name), help: this.#engine.text(help), value: this.#engine.text(value) };
    /** @type {Node} */
    const node = { id, job, role: ROLES[role], states, ...texts, box: box.map(Math.round), children: [] };
    if (this.#arriving.length === 0) this.#arriving.push({ ...node, children: [] }); // stands for the root
    this.#arriving[parent + 1].children.push(node);
    this.#arriving.push(node);
  }

  /**
   * js_mirror_show
   * @param {number} news
   * @param {number} urgentNews
   */
  show(news, urgentNews) {
    const [root] = this.#arriving.splice(0);
    const [active, oldDialog] = [document.activeElement, this.#dialog];
    const activeId = this.#idOf(active);
    this.#entries = new Map();
    update(this.#root, root?.children ?? [], this.#entries);

    const dialog = this.#dialog;
    if (dialog && !oldDialog) this.#openerId = activeId;
    const opener = oldDialog && !dialog ? this.#entries.get(this.#openerId)?.element : undefined;
    const isLost = activeId !== 0 && !active?.isConnected;
    const fallback = dialog !== oldDialog || isLost ? (dialog ?? opener ?? this.#screen.canvas) : undefined;
    this.#followWindow(fallback);

    this.#announcer.moveTo(dialog ?? this.#root.element);
    this.#announcer.say(this.#engine.text(news), this.#engine.text(urgentNews));
    this.#dueAt = performance.now() + INTERVAL_MILLISECONDS;
  }

  get #dialog() {
    return this.#root.children.find(({ node }) => node?.role === "dialog")?.element;
  }

  /** @param {EventTarget | null} element */
  #idOf(element) {
    for (const [id, entry] of this.#entries) if (entry.element === element) return id;
    return 0;
  }

  /**
   * The DOM's focus moves only when the window's does, or it would be pulled away from whatever is being read.
   * @param {HTMLElement | undefined} fallback where it goes if the window has none
   */
  #followWindow(fallback) {
    const focused = [...this.#entries.values()].find(({ node }) => node && node.states & FOCUSED);
    const active = document.activeElement;
    const isAdrift = active === document.body || active === this.#screen.canvas;
    const hasMoved = focused?.element !== this.#windowFocus;
    this.#windowFocus = focused?.element;

    // The text field stands in for the input that is being typed into.
    const typedInto = this.#field.isShown && focused?.node?.role === "textbox" ? focused : undefined;
    for (const { element, node } of this.#entries.values()) {
      if (node?.role === "textbox") element.hidden = element === typedInto?.element;
    }
    if (typedInto?.node) this.#field.input.setAttribute("aria-label", typedInto.node.name);

    const isOurs = isAdrift || this.#root.element.contains(active);
    if (this.#field.isShown || !isOurs || (this.#mover === "dom" && !isAdrift)) return;
    const target = focused && (hasMoved || isAdrift) ? focused.element : fallback;
    const mover = this.#mover;
    this.#mover = "window";
    target?.focus({ preventScroll: true });
    this.#mover = mover;
  }

  #refresh() {
    this.#dueAt = 0;
    this.isBehind = false;
    this.#screen.send("page_draw");
  }

  /**
   * The window is first brought up to date, so that an element which has gone meanwhile does nothing.
   * @param {EventTarget | null} element
   * @param {boolean} activates
   */
  #use(element, activates) {
    const id = this.#idOf(element);
    if (!id) return;
    this.#mover = "dom";
    this.#refresh();
    if (activates) this.#mover = "";
    this.#dueAt = 0;
    this.#field.waitsForTap = false;
    this.#screen.send("page_use_node", id, activates);
    this.#refresh();
    this.#mover = "";
  }
}

// Tells a player who is looking elsewhere that it is their turn. The window has seen to the tab's title.
import { Timer } from "./timer.js";

/** As C's WhoseTurn. */
const [OTHERS, YOURS] = [1, 2];

const OFFER_SECONDS = 4;
const DECLINED = "hexmoot.declines-notifications";

/** @param {string} id */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** An iPhone has no notifications outside an installed page, and plain HTTP has none anywhere. */
const permission = () => (isSecureContext && "Notification" in window ? Notification.permission : "denied");

const isWatched = () => !document.hidden && document.hasFocus();

function hasDeclined() {
  try {
    return localStorage.getItem(DECLINED) !== null;
  } catch {
    return false;
  }
}

function rememberDeclining() {
  try {
    localStorage.setItem(DECLINED, "yes");
  } catch {
    // Without storage, the offer comes again on the next visit.
  }
}

/** Its scope holds no page, so it leaves an exported site's own worker alone. */
async function startNotificationWorker() {
  const script = new URL("notification_worker.js", import.meta.url);
  const scope = new URL("notifications/", script).href;
  const registration = await navigator.serviceWorker.register(script, { scope });
  while (!registration.active) {
    const worker = registration.installing ?? registration.waiting;
    if (!worker) throw new Error("the worker could not be installed");
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
  return registration;
}

/**
 * @param {NotificationOptions & { tag: string }} options
 * @returns {Promise<Notification | undefined>}
 */
async function showNotification(options) {
  try {
    const notification = new Notification("Your turn", options);
    notification.onclick = () => window.focus();
    return notification;
  } catch {
    const registration = await startNotificationWorker();
    await registration.showNotification("Your turn", { ...options, data: location.href });
    return (await registration.getNotifications({ tag: options.tag }))[0];
  }
}

export class TurnAlerts {
  #whose = 0;
  #hasAnswered = hasDeclined();
  #offerTimer = 0;

  /** @type {Promise<Notification | undefined | void>} */
  #shown = Promise.resolve();

  /** @type {Timer | undefined} */
  #ticker;

  constructor() {
    part("notify-yes").onclick = () => this.#answer(() => Notification.requestPermission());
    part("notify-no").onclick = () => this.#answer(rememberDeclining);
    window.addEventListener("focus", () => this.#withdraw());
    document.addEventListener("visibilitychange", () => (document.hidden ? this.#tick() : this.#withdraw()));
  }

  /**
   * Bots wait for animations, and a hidden tab draws none, so there this has to move the game on.
   * @param {() => void} wakeWindow
   */
  driveWhileHidden(wakeWindow) {
    this.#ticker = new Timer(() => {
      wakeWindow();
      this.#tick();
    });
  }

  /**
   * @param {number} whose
   * @param {string} where
   */
  announce(whose, where) {
    this.#whose = whose;
    this.#withdraw();
    this.#tick();
    clearTimeout(this.#offerTimer);
    part("notify").hidden = true;
    if (whose === OTHERS) this.#offerTimer = window.setTimeout(() => this.#offer(), OFFER_SECONDS * 1000);
    if (whose !== YOURS || isWatched() || permission() !== "granted") return;
    const options = { body: where, icon: new URL("icon.svg", import.meta.url).href, tag: `turn ${Math.random()}` };
    this.#shown = this.#shown.then(() => showNotification(options)).catch(() => {}); // the title still says so
  }

  #tick() {
    if (document.hidden && this.#whose === OTHERS) this.#ticker?.start(0.5);
  }

  #withdraw() {
    this.#shown = this.#shown.then((notification) => notification?.close());
  }

  /** It comes while the player has nothing else to do, and the browser asks only once they have said yes. */
  #offer() {
    part("notify").hidden = this.#hasAnswered || permission() !== "default";
  }

  /** @param {() => unknown} act */
  #answer(act) {
    this.#hasAnswered = true;
    part("notify").hidden = true;
    part("canvas").focus({ preventScroll: true });
    act();
  }
}

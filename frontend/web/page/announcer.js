// The live regions, from which a screen reader reads out what happens.

const LINES_KEPT = 40;

// A region that has only just been put in the page is not listened to.
const SETTLING_MILLISECONDS = 150;

/** @param {string} text */
const lineOf = (text) => Object.assign(document.createElement("p"), { textContent: text });

export class Announcer {
  #element;
  #log;
  #alert;

  /** @type {string[]} */
  #news = [];
  /** @type {string[]} */
  #urgentNews = [];
  #settling = 0;

  /** @param {HTMLElement} element holds the log, and then the alert */
  constructor(element) {
    this.#element = element;
    [this.#log, this.#alert] = element.children;
  }

  /**
   * Some screen readers hear nothing from outside a modal dialog, so the regions go into it. They go empty, so that
   * nothing is read twice.
   * @param {HTMLElement} parent
   */
  moveTo(parent) {
    if (this.#element.parentNode === parent) return;
    this.#log.replaceChildren();
    this.#alert.replaceChildren();
    parent.append(this.#element);
    clearTimeout(this.#settling);
    this.#settling = window.setTimeout(() => {
      this.#settling = 0;
      this.say("", "");
    }, SETTLING_MILLISECONDS);
  }

  /**
   * @param {string} news lines, which wait their turn
   * @param {string} urgentNews lines, which interrupt
   */
  say(news, urgentNews) {
    this.#news.push(...news.split("\n").filter(Boolean));
    this.#urgentNews.push(...urgentNews.split("\n").filter(Boolean));
    if (this.#settling) return;
    if (this.#urgentNews.length > 0) this.#alert.replaceChildren(...this.#urgentNews.splice(0).map(lineOf));
    this.#log.append(...this.#news.splice(0).map(lineOf));
    while (this.#log.children.length > LINES_KEPT) this.#log.firstElementChild?.remove();
  }
}

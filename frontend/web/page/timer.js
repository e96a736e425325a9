// A timer that keeps time in a hidden tab, where the page's own may run only once a minute, but a Worker's are left alone.

function startWorker() {
  try {
    return new Worker(new URL("timer_worker.js", import.meta.url));
  } catch {
    return null; // the browser has none, or refuses it
  }
}

export class Timer {
  #run;
  #worker = startWorker();
  #serial = 0;
  #fallback = 0; // for a Worker that has yet to load, or never does

  /** @param {() => void} run */
  constructor(run) {
    this.#run = run;
    if (this.#worker) this.#worker.onmessage = ({ data }) => this.#finish(data);
  }

  /**
   * In place of any that is running.
   * @param {number} seconds
   */
  start(seconds) {
    this.stop();
    const serial = this.#serial;
    const delay = Math.ceil(seconds * 1000);
    this.#worker?.postMessage({ serial, delay });
    this.#fallback = window.setTimeout(() => this.#finish(serial), delay);
  }

  stop() {
    this.#serial++;
    clearTimeout(this.#fallback);
  }

  dispose() {
    this.stop();
    this.#worker?.terminate();
  }

  /** @param {number} serial */
  #finish(serial) {
    if (serial !== this.#serial) return;
    this.stop();
    this.#run();
  }
}

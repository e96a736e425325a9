// A Web Worker for each of the engine's bot runners: see services/web/bots/bot_runner.c.

/**
 * @typedef {object} Runner
 * @property {string} packages those of its last job
 * @property {Worker | null} worker
 * @property {object | null} job stands for the one that is awaited
 */

const REFUSED =
  "this browser did not start the Web Worker that bots think in. Reload the page, or allow workers for it. " +
  "Games between people need none";

export class Bots {
  /** @type {Map<number, Runner>} by address */
  #runners = new Map();
  #engine;

  /** @param {import("./engine.js").Engine} engine */
  constructor(engine) {
    this.#engine = engine;
  }

  get imports() {
    return {
      js_start_bot: this.#start.bind(this),
      js_cancel_bot: this.#cancel.bind(this),
      js_close_bot: this.#close.bind(this),
    };
  }

  /**
   * @param {number} address
   * @param {number} packages 0 if they are as before
   * @param {number} job
   */
  #start(address, packages, job) {
    const runner = this.#runners.get(address) ?? { packages: "", worker: null, job: null };
    this.#runners.set(address, runner);
    if (packages) runner.packages = this.#engine.text(packages);
    const awaited = (runner.job = {});
    this.#ask(runner, packages !== 0, this.#engine.text(job))
      .catch((/** @type {Error} */ error) => {
        if (runner.job === awaited) endWorker(runner);
        return JSON.stringify({ message: error.message });
      })
      .then((answer) => {
        if (runner.job !== awaited) return;
        runner.job = null;
        this.#engine.call("bot_receive", address, answer);
      });
  }

  /**
   * @param {Runner} runner
   * @param {boolean} hasNewPackages
   * @param {string} job
   * @returns {Promise<string>}
   */
  #ask(runner, hasNewPackages, job) {
    return new Promise((resolve, reject) => {
      const refuse = () => reject(new Error(REFUSED));
      const isNew = !runner.worker;
      try {
        runner.worker ??= new Worker(new URL("bot_worker.js", import.meta.url), { type: "module" });
        runner.worker.onerror = runner.worker.onmessageerror = refuse;
        runner.worker.onmessage = ({ data }) =>
          data.crash ? reject(new Error(`the bots' worker stopped: ${data.crash}`)) : resolve(data.answer);
        const program = isNew ? this.#engine.program : null;
        runner.worker.postMessage({ program, packages: isNew || hasNewPackages ? runner.packages : "", job });
      } catch {
        refuse();
      }
    });
  }

  /**
   * Without shared memory, a bot can be stopped only by ending its worker. One that is idle stays.
   * @param {number} address
   */
  #cancel(address) {
    const runner = this.#runners.get(address);
    if (!runner?.job) return;
    runner.job = null;
    endWorker(runner);
  }

  /** @param {number} address */
  #close(address) {
    this.#cancel(address);
    this.#runners.get(address)?.worker?.terminate();
    this.#runners.delete(address);
  }
}

/** @param {Runner} runner */
function endWorker(runner) {
  runner.worker?.terminate();
  runner.worker = null;
}

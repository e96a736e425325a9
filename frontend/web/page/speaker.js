// Sound, through the browser's audio. A browser lets that start only in a gesture, and until one, sounds are dropped.

const FULL_SCALE = 32768;
const MOST_AT_ONCE = 8;

export class Speaker {
  #engine;
  /** @type {AudioContext | undefined} */
  #context;
  #playing = 0;

  /** @param {import("./engine.js").Engine} engine */
  constructor(engine) {
    this.#engine = engine;
    for (const type of ["pointerup", "keydown", "click"]) window.addEventListener(type, () => this.#start(), true);
  }

  /** A phone suspends it again for a call, or while the page is out of sight. */
  #start() {
    if (navigator.userActivation?.isActive === false || this.#context?.state === "running") return;
    try {
      this.#context ??= new AudioContext();
      this.#context.resume().catch(() => {});
    } catch {
      // Without audio, the game is silent.
    }
  }

  /**
   * @param {number} address of 16-bit samples
   * @param {number} count
   * @param {number} rate
   * @param {number} gain
   */
  play(address, count, rate, gain) {
    const context = this.#context;
    if (context?.state !== "running" || this.#playing === MOST_AT_ONCE) return;
    const samples = new Int16Array(this.#engine.module.HEAPU8.buffer, address, count);
    const source = context.createBufferSource();
    source.buffer = context.createBuffer(1, count, rate);
    source.buffer.getChannelData(0).set(Float32Array.from(samples, (sample) => (sample * gain) / FULL_SCALE));
    source.connect(context.destination);
    source.onended = () => this.#playing--;
    source.start();
    this.#playing++;
  }
}

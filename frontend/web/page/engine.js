// The WebAssembly: starting it, calling it, and reading its memory. It uses no DOM, so a Worker can have one too.
import createModule from "./hexmoot.js";

/** @import { Exports, Imports, Module } from "./hexmoot.js" */

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

export class Engine {
  /** @type {Module | undefined} */
  #module;
  #onCrash;
  hasCrashed = false;
  /** @type {WebAssembly.Module | undefined} what it was started from */
  program;

  /** @param {(error: unknown) => void} onCrash is told once, and no call is made afterwards */
  constructor(onCrash) {
    this.#onCrash = onCrash;
  }

  /**
   * @param {WebAssembly.Module} program hexmoot.wasm
   * @param {Imports} imports
   */
  async start(program, imports) {
    this.program = program;
    this.#module = await new Promise((resolve, reject) => {
      createModule({
        imports,
        instantiateWasm: (all, done) => WebAssembly.instantiate(program, all).then(done).catch(reject),
      }).then(resolve, reject);
    });
  }

  get module() {
    if (!this.#module) throw new Error("the engine has not started");
    return this.#module;
  }

  /**
   * @template {keyof Exports} Name
   * @param {Name} name
   * @param {Parameters<Exports[Name]>} values
   * @returns {number} what the function gives; or NaN, after a crash
   */
  call(name, ...values) {
    if (this.hasCrashed) return NaN;
    try {
      const words = values.map((value) => (typeof value === "string" ? this.#copyIn(value) : value));
      const result = this.module[`_${name}`](...words);
      values.forEach((value, i) => typeof value === "string" && this.module._free(words[i]));
      return result;
    } catch (error) {
      this.hasCrashed = true;
      this.#onCrash(error);
      return NaN;
    }
  }

  /** @param {string} text */
  #copyIn(text) {
    const bytes = encoder.encode(`${text}\0`);
    const address = this.module._malloc(bytes.length);
    if (!address) throw new Error("out of memory");
    this.module.HEAPU8.set(bytes, address);
    return address;
  }

  /**
   * A view, which is good until the next call.
   * @param {number} address
   * @param {number} size
   */
  bytes(address, size) {
    return this.module.HEAPU8.subarray(address, address + size);
  }

  /**
   * @param {number} address
   * @param {number} size without it, the text ends at a NUL
   */
  text(address, size = this.module.HEAPU8.indexOf(0, address) - address) {
    return decoder.decode(this.bytes(address, size));
  }

  /**
   * @param {string} path an absolute one, whose folders are made
   * @param {Uint8Array} bytes
   */
  writeFile(path, bytes) {
    this.module.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    this.module.FS.writeFile(path, bytes);
  }
}

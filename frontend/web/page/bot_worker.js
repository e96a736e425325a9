// The Web Worker in which bots think, with an engine of its own. bots.js sends it one job at a time.
import { Engine } from "./engine.js";

/** @param {unknown} error */
const reportCrash = (error) => postMessage({ crash: String(error) });

const engine = new Engine(reportCrash);

/** Thinking calls none of the page's functions. */
const imports = new Proxy(
  {},
  {
    get: (_, name) => () => {
      throw new Error(`${String(name)} is not for a worker`);
    },
  },
);

/** @param {{ program: WebAssembly.Module | null, packages: string, job: string }} request */
async function think({ program, packages, job }) {
  if (program) await engine.start(program, imports);
  const answer = engine.call("bot_think", packages, job);
  if (!engine.hasCrashed) postMessage({ answer: engine.text(answer) });
}

addEventListener("message", (event) => think(event.data).catch(reportCrash));
addEventListener("messageerror", () => reportCrash("the browser did not pass it the program"));

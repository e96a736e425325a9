// Loads the rest of the page, and says why if it cannot.
import { Failure, showFailure } from "./status.js";

async function boot() {
  if (typeof WebAssembly !== "object") {
    throw new Failure(
      "This browser cannot run Hexmoot",
      "It needs WebAssembly. Use a recent Chrome, Firefox or Safari, and see that no setting turns WebAssembly off.",
    );
  }
  const main = await import("./main.js").catch((error) => {
    throw error instanceof TypeError ? Failure.toDownload(error.message) : error;
  });
  await main.start();
}

boot().catch(showFailure);

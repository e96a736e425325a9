// Has the browser keep an exported site, where it allows that: over HTTPS, or on this computer.

export async function keepOffline() {
  if (!document.querySelector("link[rel=manifest]")) return;
  try {
    await navigator.serviceWorker.register(new URL("service-worker.js", location.href), { updateViaCache: "none" });
  } catch (error) {
    console.info(`This site will need a connection each time: ${error}`);
  }
}

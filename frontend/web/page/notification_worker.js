// A service worker for turn.js, since Android shows only such a worker's notifications. It handles no requests.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** @param {string} url of the tab, which the phone may have closed meanwhile */
async function showTab(url) {
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  await (tabs.find((tab) => tab.url === url)?.focus() ?? worker.clients.openWindow(url));
}

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(showTab(event.notification.data));
});

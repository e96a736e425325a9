// For timer.js: answers each message once its delay is over, unless another comes first.
let pending = 0;

self.onmessage = (/** @type {MessageEvent<{ serial: number, delay: number }>} */ { data: { serial, delay } }) => {
  clearTimeout(pending);
  pending = self.setTimeout(() => self.postMessage(serial), delay);
};

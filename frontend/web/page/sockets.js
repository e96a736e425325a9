// WebSockets to the page's own server, for services/web/online/client/channel.c, which decides when to use them.
import { Timer } from "./timer.js";

/** @import { Engine } from "./engine.js" */

const CONNECT_SECONDS = 10;

function socketUrl() {
  const url = new URL("socket", location.href);
  url.protocol = url.protocol === "https:" ? "wss:" : "ws:";
  return url;
}

/** @param {boolean} wasOpen */
function reasonForClosing(wasOpen) {
  if (!navigator.onLine) return "this device is offline";
  return wasOpen ? "the server or the network closed it" : "it may be switched off. Try later, or ask the host";
}

export class Sockets {
  #engine;
  #wakeWindow;

  /** @type {Map<number, { timer: Timer, socket?: WebSocket, patience?: number }>} by the address of their channel */
  #lines = new Map();

  /**
   * @param {Engine} engine
   * @param {() => void} wakeWindow
   */
  constructor(engine, wakeWindow) {
    this.#engine = engine;
    this.#wakeWindow = wakeWindow;
    const resume = () => [...this.#lines.keys()].forEach((channel) => engine.call("socket_on_resume", channel));
    document.addEventListener("visibilitychange", () => document.hidden || resume());
    document.addEventListener("resume", resume);
    window.addEventListener("pageshow", resume);
    window.addEventListener("online", resume);
  }

  /** Whether closing the page might lose something that the player has done. */
  get haveUnanswered() {
    return [...this.#lines.keys()].some((channel) => this.#engine.call("socket_has_unanswered", channel));
  }

  /** @type {import("./hexmoot.js").Imports} */
  imports = {
    js_socket_connect: this.#connect.bind(this),
    js_socket_send: this.#send.bind(this),
    js_socket_close: this.#close.bind(this),
    js_socket_set_timer: this.#setTimer.bind(this),
    js_socket_forget: this.#forget.bind(this),
  };

  /** @param {number} channel */
  #line(channel) {
    const line = this.#lines.get(channel) ?? { timer: new Timer(() => this.#report("socket_on_timer", channel)) };
    this.#lines.set(channel, line);
    return line;
  }

  /**
   * @template {Extract<keyof import("./hexmoot.js").Exports, `socket_on_${string}`>} Name
   * @param {Name} name
   * @param {Parameters<import("./hexmoot.js").Exports[Name]>} values
   */
  #report(name, ...values) {
    this.#engine.call(name, ...values);
    this.#wakeWindow();
  }

  /** @param {number} channel */
  #connect(channel) {
    const line = this.#line(channel);
    const socket = (line.socket = new WebSocket(socketUrl()));
    const giveUp = () => this.#report("socket_on_close", channel, "it does not answer");
    let wasOpen = false;
    line.patience = window.setTimeout(giveUp, CONNECT_SECONDS * 1000);
    socket.onopen = () => {
      wasOpen = true;
      clearTimeout(line.patience);
      this.#report("socket_on_open", channel);
    };
    socket.onmessage = ({ data }) => this.#report("socket_on_line", channel, `${data}\n`);
    socket.onclose = () => this.#report("socket_on_close", channel, reasonForClosing(wasOpen));
  }

  /**
   * @param {number} channel
   * @param {number} text
   * @param {number} size with the line feed, which a WebSocket does without
   */
  #send(channel, text, size) {
    const { socket } = this.#line(channel);
    if (socket?.readyState === WebSocket.OPEN) socket.send(this.#engine.text(text, size - 1));
  }

  /** @param {number} channel */
  #close(channel) {
    const line = this.#line(channel);
    clearTimeout(line.patience);
    if (!line.socket) return;
    line.socket.onopen = line.socket.onmessage = line.socket.onclose = null;
    line.socket.close();
    line.socket = undefined;
  }

  /**
   * @param {number} channel
   * @param {number} seconds
   */
  #setTimer(channel, seconds) {
    const { timer } = this.#line(channel);
    if (seconds < 0) timer.stop();
    else timer.start(seconds);
  }

  /** @param {number} channel */
  #forget(channel) {
    this.#close(channel);
    this.#line(channel).timer.dispose();
    this.#lines.delete(channel);
  }
}

// What covers the window: that it is loading, or why it cannot go on.

/** A failure that has words for the player. Its message is the detail under them. */
export class Failure extends Error {
  /**
   * @param {string} heading
   * @param {string} advice
   */
  constructor(heading, advice, detail = "") {
    super(detail);
    this.heading = heading;
    this.advice = advice;
  }

  /** @param {string} detail */
  static toDownload(detail) {
    return new Failure("Hexmoot could not be downloaded", "Check your connection, and reload the page.", detail);
  }
}

/** @param {string} id */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

export function hideStatus() {
  part("status").hidden = true;
}

/** @param {unknown} error */
export function showFailure(error) {
  if (!(error instanceof Failure)) console.error(error);
  const failure =
    error instanceof Failure
      ? error
      : new Failure("Hexmoot has stopped", "Something went wrong. Reload the page to start it again.", String(error));
  part("viewport").hidden = true;
  part("status").hidden = false;
  part("status").setAttribute("role", "alert");
  part("status-heading").textContent = failure.heading;
  part("status-advice").textContent = failure.advice;
  part("status-detail").textContent = failure.message;
  part("status-reload").hidden = false;
  part("status-reload").onclick = () => location.reload();
}

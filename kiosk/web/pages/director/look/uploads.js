// Sending files to the kiosk as they are, and saying beside each place how that went.

import { transfer } from "../../club/parts.js";
import { fill, h, note } from "../../kit/index.js";

const LONGEST_NAME = 200;

/** @typedef {ReturnType<typeof uploads>} Uploads */

/** @param {import("./listing.js").Limits} limits */
export function uploads(limits) {
  /** @type {Record<string, HTMLElement>} */
  const reports = {};
  let place = "logo";
  let queue = Promise.resolve();
  // One for the page, outside all that is redrawn: the night goes on while the phone's picker is open.
  const input = h("input", { type: "file", hidden: true, onchange });

  function onchange() {
    const [to, files] = [place, [...input.files]];
    // So that the same file, mended, can be chosen again.
    input.value = "";
    queue = queue.then(() => sendAll(to, files));
  }

  /**
   * @param {string} to
   * @param {File[]} files
   */
  async function sendAll(to, files) {
    const outcomes = [];
    for (const [index, file] of files.entries()) {
      const count = files.length > 1 ? `, ${index + 1} of ${files.length}` : "";
      fill(report(to), outcomes, h("p.sending", `Sending “${file.name}”${count}…`)).scrollIntoView({ block: "nearest" });
      outcomes.push(await sendOne(to, file));
    }
    fill(report(to), outcomes);
    if (outcomes.some(Boolean)) report(to).scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {string} to
   * @param {File} file
   */
  async function sendOne(to, file) {
    const refusal = (/** @type {string} */ text) => h("p.panel.attention", text);
    // A browser reads no answer until it has sent the whole file.
    if (file.size > limits.megabytes * 2 ** 20) return refusal(`“${file.name}” is over ${limits.megabytes} MB. Choose a smaller file.`);
    try {
      const { result } = await (await transfer("POST", "/api/look", { place: to, name: file.name.slice(-LONGEST_NAME) }, file)).json();
      return result.note ? note(`“${file.name}”: ${result.note}`) : null;
    } catch (failure) {
      const { message } = /** @type {Error} */ (failure);
      return refusal(message.startsWith("“") ? message : `“${file.name}” was not put up. ${message}`);
    }
  }

  /** @param {string} to */
  function report(to) {
    reports[to] ??= h(".report.stack", { role: "status" });
    return reports[to];
  }

  /**
   * @param {string} to
   * @param {string} accept
   */
  function choose(to, accept) {
    place = to;
    Object.assign(input, { accept, multiple: to === "slide" }).click();
  }

  return { input, report, choose };
}

// What a picture's card and a sound's have in common.

import { button, confirm, fill, h, send } from "../../kit/index.js";

/**
 * @param {string} title
 * @param {import("./listing.js").Piece | undefined} piece
 * @param {string} otherwise
 */
export function described(title, piece, otherwise) {
  const about = piece ? piece.name : otherwise;
  const lost = piece?.lost && h("span.about.red", "Missing or damaged. Send it again.");
  return h("span.words", h("span.title", title), about && h("span.about", { dir: "auto" }, about), lost);
}

/**
 * It asks first, since the kiosk keeps no copy.
 * @param {string} what
 * @param {string} type
 * @param {object} fields
 * @param {HTMLElement} report What was said of its upload, which goes with it.
 */
export function removeButton(what, type, fields, report) {
  const remove = async () => {
    const sure = await confirm(`Remove ${what}?`, "Remove", "To have it back, you would send it again.", { danger: true });
    if (sure && (await send(type, fields, { done: "Removed." }))) fill(report);
  };
  return button("Remove", remove, "small", { "aria-label": `Remove ${what}` });
}

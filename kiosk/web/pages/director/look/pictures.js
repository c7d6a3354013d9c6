// The logo, the background and the sponsors' slides.

import { button, buttons, h, icon, list, live, note, section, send } from "../../kit/index.js";
import { addressOf, piecesAt } from "./listing.js";
import { described, removeButton } from "./pieces.js";

/**
 * @typedef {import("./listing.js").Look} Look
 * @typedef {import("./listing.js").Piece} Piece
 * @typedef {import("./listing.js").View} View
 * @typedef {import("./uploads.js").Uploads} Uploads
 */

const PICTURES = "image/*,.heic,.heif";

/**
 * @param {Piece | undefined} piece
 * @param {string} alt
 */
const thumbnail = (piece, alt) =>
  piece && !piece.lost ? h("img.thumbnail", { src: addressOf(piece), alt }) : h("span.thumbnail.vacant", icon(piece ? "warning" : "picture"));

/** @param {Uploads} uploads */
export function pictures(uploads) {
  /**
   * @param {string} place
   * @param {string} title
   * @param {string} advice
   * @param {(view: View) => Node} [setting]
   */
  function card(place, title, advice, setting) {
    const draw = (/** @type {View} */ view, /** @type {Look} */ look) => {
      const [piece] = piecesAt(look, place);
      const verb = piece ? "Replace" : "Choose";
      const choose = button(`${verb}…`, () => uploads.choose(place, PICTURES), "small", { "aria-label": `${verb} the ${place}` });
      return [
        h(".row", thumbnail(piece, `The ${place}`), described(title, piece, advice)),
        piece && setting?.(view),
        buttons(piece && removeButton(`the ${place}`, `set_${place}`, {}, uploads.report(place)), choose),
      ];
    };
    return h(".panel.piece", live(["look"], draw), uploads.report(place));
  }

  const large = (/** @type {View} */ { look }) => {
    const box = h("input", { type: "checkbox", checked: look.large_logo });
    box.addEventListener("change", () => send("set_look", { large_logo: box.checked }, { quiet: true, repeatable: true }));
    return h("label.field.tick", h("span", "Show it large"), box);
  };

  return section(
    "Pictures",
    card("logo", "Logo", "Best with a clear background", large),
    card("background", "Background", "Any photo. It is faded under the text"),
  );
}

/**
 * @param {Uploads} uploads
 * @param {import("./preview.js").Preview} preview
 */
export function slides(uploads, preview) {
  /** @param {string} [slide] */
  function tryOn(slide) {
    preview.show({ slide });
    shown.redraw();
  }

  /**
   * @param {Piece} slide
   * @param {number} index
   * @param {Piece[]} all
   */
  function line(slide, index, all) {
    const [title, tried] = [`Slide ${index + 1}`, preview.trial.slide === slide.digest];
    const move = (/** @type {string} */ label, /** @type {number} */ to) =>
      button(label, () => send("move_slide", { slide: slide.digest, to }, { quiet: true }), "small", { disabled: to < 1 || to > all.length });
    const open = { onclick: () => tryOn(tried ? undefined : slide.digest), "aria-expanded": String(tried) };
    return h(
      ".slide",
      { class: tried && "current" },
      h(".row", h("button.main", open, thumbnail(slide, ""), described(title, slide, ""))),
      tried && buttons(removeButton(title.toLowerCase(), "remove_slide", { slide: slide.digest }, uploads.report("slide")), move("Earlier", index), move("Later", index + 2)),
    );
  }

  /**
   * @param {View} _view
   * @param {Look} look
   */
  function draw(_view, look) {
    const all = piecesAt(look, "slide");
    const full = all.length >= look.limits.slides;
    if (!all.some(({ digest }) => digest === preview.trial.slide)) preview.show({ slide: undefined });
    return [
      note(`They take turns beside the clock, before the start and on breaks.${all.length ? " Tap one to see it, move it or remove it." : ""}`),
      all.length > 0 && list(all.map(line)),
      button(full ? `${all.length} slides is the most` : "Add slides…", () => uploads.choose("slide", PICTURES), "", { disabled: full }),
    ];
  }

  const shown = live(["look"], draw);
  return section("Sponsors' slides", shown, uploads.report("slide"));
}

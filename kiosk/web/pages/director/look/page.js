// Look and sound: the wall in small, and under it all that changes it.

import { get, h, icon, list, live, note, row as kitRow, section } from "../../kit/index.js";
import { figurePicker } from "./figures.js";
import { pictures, slides } from "./pictures.js";
import { wallPreview } from "./preview.js";
import { sounds } from "./sounds.js";
import { themePicker } from "./themes.js";
import { uploads } from "./uploads.js";

const row = /** @type {(parts: object) => HTMLElement} */ (kitRow);

/**
 * @param {string | undefined} part
 * @param {{words: Node, colour: HTMLInputElement, volume: Node}} settings
 */
export async function lookPage(part, { words, colour, volume }) {
  /** @type {import("./listing.js").Look} */
  const look = await get("/api/listings/look");
  const preview = wallPreview(look.layouts);
  if (part === "figures") return [preview.elements, figurePicker(look.figures)];

  const sending = uploads(look.limits);
  colour.addEventListener("change", () => preview.show({ colour: colour.value.slice(1) }));
  const figures = (/** @type {import("./listing.js").View} */ { look: { hidden } }) =>
    row({ lead: icon("sliders"), title: "Figures on the wall", about: hidden.length ? `${hidden.length} hidden` : "All are shown", href: "#venue/figures" });
  const walls = look.layouts.map(({ name, title, about }) => row({ lead: icon("screen"), title, about, href: `/wall?layout=${name}` }));
  const seen = [themePicker(look.themes, preview), list(live([], figures)), pictures(sending), slides(sending, preview), section("Title, currency and colour", words)];
  return [
    h(".previewed", preview.elements, seen),
    section("Sound", note(`Your own recording plays in place of a chime, for up to ${look.limits.seconds} seconds. The spoken call follows it.`), sounds(sending), volume),
    section("Open a wall in a browser", list(walls), note(`On a TV, go to ${location.host}/wall.`)),
    sending.input,
  ];
}

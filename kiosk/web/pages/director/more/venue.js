// How the wall looks and sounds.

import { field, form, h, kiosk, send, textInput } from "../../kit/index.js";
import { lookPage } from "../look/page.js";

const STANDARD_COLOUR = "#41d195";

function draw(part) {
  const { view } = kiosk;
  const title = textInput({ value: view.title, maxlength: 60 });
  const currency = textInput({ value: view.currency, maxlength: 4 });
  const colour = h("input", { type: "color", value: view.colour || STANDARD_COLOUR });
  const volume = h("input", { type: "range", min: 0, max: 10, value: view.volume });
  volume.addEventListener("change", () => send("set_volume", { volume: Number(volume.value) }));
  const save = () =>
    send("set_venue", {
      // An unchanged title is left out, since it may be the house's own and should go on following the house.
      title: title.value === kiosk.view.title ? undefined : title.value,
      currency: currency.value,
      colour: colour.value === STANDARD_COLOUR ? "" : colour.value,
    });
  const words = form(save, "Save", field("Title", title, "Leave it empty for the house's own."), h(".grid", field("Currency", currency), field("Colour", colour)));
  return lookPage(part, { words, colour, volume: field("Volume", volume) });
}

export default { draw };

// How the wall looks and sounds.

import { button, buttons, field, form, h, kiosk, live, section, send, textInput, toast } from "../../kit/index.js";

const STANDARD_COLOUR = "#41d195";
const LOGO_SIDE = 400;

/** Any picture that the phone can open, however big, goes to the kiosk as a small PNG. */
async function setLogo(file) {
  const picture = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  try {
    await picture.decode();
  } catch {
    return toast("That file is not a picture. Pick a PNG or a JPEG.", { refused: true });
  }
  const scale = Math.min(1, LOGO_SIDE / Math.max(picture.width, picture.height));
  const canvas = h("canvas", { width: Math.ceil(picture.width * scale), height: Math.ceil(picture.height * scale) });
  canvas.getContext("2d").drawImage(picture, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(picture.src);
  const png = canvas.toDataURL("image/png");
  return send("set_logo", { base64: (png.length < 600_000 ? png : canvas.toDataURL("image/jpeg", 0.9)).split(",")[1] });
}

function logo() {
  const file = h("input", { type: "file", accept: "image/*", hidden: true, onchange: () => file.files[0] && setLogo(file.files[0]) });
  const shown = live(["logo"], (view, picture) => [
    picture && h("img.logo", { alt: "The logo", src: `data:${picture.media_type};base64,${picture.base64}` }),
    buttons(picture && button("Remove", () => send("set_logo", { base64: null })), button("Choose a picture…", () => file.click())),
  ]);
  return section("Logo", file, shown);
}

function draw() {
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
  return [
    form(save, "Save", field("Title", title, "Leave it empty for the house's own."), h(".grid", field("Currency", currency), field("Colour", colour))),
    logo(),
    section("Sound", field("Volume", volume)),
    h("a.button", { href: "/wall" }, "Open the browser wall"),
  ];
}

export default { draw };

// A message that stands on the wall, or is said once.

import { button, buttons, field, form, h, kiosk, send, textInput } from "../../kit/index.js";

export default {
  draw() {
    const text = textInput({ value: kiosk.view.message, maxlength: 200, placeholder: "Pizza is here", spellcheck: "true" });
    const speak = h("input", { type: "checkbox", checked: true });
    const takeDown = async () => (await send("set_message", { text: "" })) && (text.value = "");
    return [
      form(
        () => send("set_message", { text: text.value, speak: speak.checked }),
        "Put it on the wall",
        field("Message", text),
        h("label.field.tick", h("span", "Say it aloud too"), speak),
      ),
      buttons(button("Take it down", takeDown), button("Only say it", () => send("announce", { text: text.value }))),
    ];
  },
};

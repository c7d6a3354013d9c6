// The kiosk's own menu, mirrored: the guided set-up and the decks can be worked from here.

import { button, buttons, cards, empty, fill, get, h, list, note, pause, post, row, section, stat, stats, toast } from "../../kit/index.js";

const LOOK_EVERY = 400;

function mirror() {
  const element = h(".stack");
  const caption = h("p.note", { role: "status" });
  let drawn = null;
  let latest = 0;

  /** Answers can overtake each other, so only that of the last question is believed. */
  async function ask(question) {
    const number = ++latest;
    const state = await question;
    if (number !== latest) return;
    fill(caption, state.caption);
    const { progress, ...still } = state.menu || {};
    const text = JSON.stringify(still);
    if (text !== drawn) fill(element, state.menu ? page(state.menu) : closed());
    drawn = text;
    const bar = element.querySelector("progress");
    if (bar) bar.value = progress;
  }

  const act = (action) => ask(post("/api/menu", action)).catch((failure) => toast(failure.message, { refused: true }));

  async function goTo(...items) {
    await act({ do: "open" });
    for (const item of items) await act({ do: "pick", item });
  }

  const closed = () =>
    list(
      row({ title: "Set up", about: "Buttons, card readers, sound and the picture", onclick: () => goTo("More", "Set up") }),
      row({ title: "Decks", about: "Enrol or check a deck", onclick: () => goTo("More", "Decks") }),
      row({ title: "The whole menu", onclick: () => goTo() }),
    );

  function page({ title, lines, items, value, card, progress }) {
    const step = (label, what, kind) => button(label, () => act({ do: what, title }), kind);
    const picks = items.map((item) => row({ title: item, onclick: () => act({ do: "pick", title, item }) }));
    return [
      h("h2", title),
      lines.map((line) => h("p", line)),
      card && cards(card),
      value !== null && stats(stat("", value)),
      progress !== null && h("progress", { max: 1, style: { width: "100%" } }),
      items.length ? list(picks) : buttons(step("Less", "less"), step("More", "more"), step("OK", "pick", "primary")),
      button("Close the menu", () => act({ do: "close" }), "plain"),
    ];
  }

  (async () => {
    do {
      await ask(get("/api/menu")).catch((failure) => {
        drawn = null;
        fill(element, empty(failure.message));
      });
      await pause(LOOK_EVERY);
    } while (element.isConnected);
  })();
  return section(null, element, caption);
}

export default {
  draw: () => [mirror(), note("This is the kiosk's own menu, so the wall shows it too.")],
};

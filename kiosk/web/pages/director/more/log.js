// The night's log, newest first. Anyone's command can be undone from here.

import { button, buttons, h, icon, list, live, row, send, fill } from "../../kit/index.js";

const PAGE = 100;
const SENDERS = { wall: "Buttons", kiosk: "Kiosk", script: "A script", guest: "A player's phone" };

const line = (each) =>
  row({
    title: each.text,
    about: [each.time_known && each.time.slice(11, 16), Object.hasOwn(SENDERS, each.sender) ? SENDERS[each.sender] : each.sender, each.undone && "undone"].filter(Boolean).join(" · "),
    kind: each.undone ? "struck" : "prose",
    action: each.can_undo && button("Undo", () => send("undo", { entry: each.entry }), "small"),
  });

function lines(holder, skip) {
  const page = (view, log) => [
    list(log.map(line)),
    buttons(
      skip > 0 && button("Newer", () => lines(holder, skip - PAGE)),
      log.at(-1)?.entry > 1 && button("Older", () => lines(holder, skip + PAGE)),
    ),
  ];
  scrollTo(0, 0);
  return fill(holder, live([["log", { skip, limit: PAGE }]], page));
}

export default {
  draw: () => [
    buttons(button([icon("undo"), "Undo my last"], () => send("undo")), button("Redo", () => send("redo"))),
    lines(h(".stack"), 0),
  ],
};

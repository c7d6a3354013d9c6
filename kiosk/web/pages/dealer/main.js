// The dealer's pad: one table, one screen, and the next action always under the thumb.

import { blinds, button, chips, clockFace, connect, empty, fill, h, icon, kiosk, list, live, memory, paired, select, ticking } from "../kit/index.js";
import { bettingKeys } from "./betting.js";
import { countStacks } from "./counting.js";
import { board, seatTile, seats } from "./felt.js";
import { openMenu, showRecord } from "./menu.js";
import { news } from "./news.js";
import { faceUp, hands, showdownKeys } from "./showdown.js";
import { act, may, order, phaseOf, refresh, table } from "./table.js";

const me = await paired("dealer");
await connect({ table: me.table || memory.get("table") || 1 });

const title = h("b");
const stakes = h("span.clock");
const felt = h(".felt");
const middle = h(".middle");
const doubted = h(".doubted");
const told = button("", showRecord, "plain told");
const keys = h(".action");

function draw() {
  const { pad } = table;
  const phase = phaseOf(pad);
  const { tracked, showdown, record } = pad;
  fill(title, tracked && `Hand ${tracked.number}`);
  fill(stakes, ticking(clockLine));
  const afresh = phase === "between" && (!tracked || (tracked.next_button === null && may("start_hand")));
  // Once the seats have been drawn again or the table broken, the last hand's pot only misleads.
  const lastHand = tracked && !afresh && (pad.seated.length > 0 || phase !== "between" || isOver());
  fill(middle, lastHand && board());
  const lastWords = phase === "betting" && record.slice(-1).map((line) => line.text);
  const paid = tracked ? tracked.pots.map((pot) => pot.call).filter(Boolean).reverse().join("\n") : "";
  const call = phase === "between" && (showdown && (lastHand || !tracked) ? showdown.call : lastHand && paid);
  const doubt = (showdown && showdown.doubt) || (tracked && tracked.doubt);
  const beside = call && doubt;
  fill(doubted, beside && h("p.panel.trouble", { role: "alert" }, doubt));
  fill(told, h("span.unseen", "The hand so far"), h("span.said", { role: "status", class: doubt || call ? "gold" : "" }, (call && call.split("\n").map((line) => h("span.line", line))) || doubt || table.said || lastWords));
  told.disabled = !tracked;
  document.body.dataset.phase = phase;
  if (phase === "betting") {
    fill(felt, seats());
    const betting = bettingKeys();
    if (betting.parentNode !== keys) fill(keys, betting);
  } else if (phase === "showdown") {
    fill(felt, hands());
    fill(keys, showdownKeys());
  } else {
    const shown = showdown && (lastHand || !tracked) && list(showdown.hands.map(faceUp));
    fill(felt, shown, lastHand ? [closeKey("small"), seats()] : firstButton());
    fill(keys, !tracked && may("close_showdown") ? closeKey("primary large") : dealKey(afresh));
  }
}

const closeKey = (kind) => may("close_showdown") && button("Close the showdown", () => order("close_showdown", { table: kiosk.table }), kind);

function firstButton() {
  const { seated, showdown, tracked } = table.pad;
  if (showdown && !tracked) return null;
  if (!may("start_hand")) {
    const elsewhere = !seated.length && kiosk.view.tables_open > 0;
    return !isOver() && !elsewhere && empty(`To track hands, table ${kiosk.table} needs two players in seats. Ask the director to draw them.`);
  }
  const tile = (seat) =>
    seatTile(seat, { onclick: () => act("start_hand", { button: seat.seat }), label: `Deal with the button at seat ${seat.seat}` });
  return [h("p", "Check the stacks, then tap the seat that has the button."), h(".tiles", seated.map(tile)), button("Count the stacks", () => countStacks(), "small")];
}

const isOver = () => kiosk.view.clock.state === "finished";

function dealKey(afresh) {
  const { winners } = kiosk.view;
  if (isOver()) return h(".panel.attention.centre.total", winners.length === 1 ? `${winners[0]} wins the night.` : "The night is over.");
  if (!may("start_hand")) return null;
  const label = afresh ? "Let the kiosk place the button" : "Deal the next hand";
  return button(label, () => act("start_hand", {}, { aloud: afresh }), afresh ? "large" : "primary large");
}

function clockLine({ clock, called_clocks: calls }) {
  const call = calls.find((each) => each.table === kiosk.table);
  if (call) return h("b.gold", `Clock called ${clockFace(call.remaining)}`);
  const state = clock.state === "paused" ? "Paused" : clock.on_break && "Break";
  const posted = table.pad.stakes || clock;
  const time = [state, clock.remaining !== null && clockFace(clock.remaining)].filter(Boolean).join(" ");
  const rising = posted.big_blind < clock.big_blind && !clock.on_break && h("span.gold", "Blinds go up");
  const ante = posted.ante > 0 && h("b", `Ante ${chips(posted.ante)} `);
  return [h("b", blinds(posted)), h("span", ante, rising || time)];
}

/** A director's phone may deal at any table. */
function tableChoice(view) {
  const count = Math.max(kiosk.table, view.tables_open);
  if (me.role !== "director" || count < 2) return h("b", `Table ${kiosk.table}`);
  const onchange = (event) => {
    memory.set("table", Number(event.target.value));
    location.reload();
  };
  const tables = Array.from({ length: count }, (_, index) => [index + 1, `Table ${index + 1}`]);
  return select(tables, kiosk.table, { onchange, "aria-label": "Table" });
}

table.changed = draw;
await refresh();
document.body.append(
  h(
    "main.pad",
    h(
      "header",
      me.role === "director" && h("a", { href: "/director", "aria-label": "Director" }, icon("back")),
      h("h1.unseen", `The pad at table ${kiosk.table}`),
      h(".where", tableChoice(kiosk.view), title),
      stakes,
      button(icon("more"), openMenu, "", { "aria-label": "Menu" }),
    ),
    news(),
    felt,
    middle,
    doubted,
    h(".telling", told, button(icon("undo"), () => order("undo", { table: kiosk.table }), "", { "aria-label": "Undo" })),
    keys,
    // These draw nothing: they follow the night, and whether it has decks for readers to know.
    live([], () => void refresh()),
    live(["decks"], (view, decks) => void (table.hasDecks = decks.length > 0)),
  ),
);

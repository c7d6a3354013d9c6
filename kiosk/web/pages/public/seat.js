// Find my seat. The phone remembers whose it is, and from there its owner can report their own bust.

import { longList, searching, seatOf } from "../common/lists.js";
import { button, chips, confirm, empty, fill, h, list, live, matches, memory, note, ordinal, row, section } from "../kit/index.js";
import { send, stat } from "../kit/index.js";

export function myMove(view) {
  const move = view.moves.find((each) => each.name && each.name === memory.get("me"));
  return move && h("p.panel.attention", h("b", `You move to table ${move.table}, seat ${move.seat}.`));
}

const standing = (player) => (player.status === "in" ? seatOf(player) : player.place ? `Out in ${ordinal(player.place)}` : "Out");

async function report(me) {
  const about = "The director is asked to confirm it. Until then, nothing changes.";
  if (await confirm("Are you out?", "Yes, I am out", about)) {
    send("report_bust", { player: me.number }, { done: "The director has been told.", undo: false });
  }
}

function mine(holder, view, players) {
  const me = players.find((each) => each.name === memory.get("me"));
  const notMe = button("That is not me", () => choose(holder, null), "plain");
  if (!me) return [empty(`${memory.get("me")} has not entered tonight.`), notMe];
  const seated = me.status === "in" && me.table;
  const big = (label, value) => stat(label, h("p.huge.accent", value));
  const neighbour = (each) =>
    row({ lead: each.seat, title: each.name ?? `Entry ${each.number}`, value: each.stack !== null && chips(each.stack), kind: each === me ? "current" : "" });
  const table = players.filter((each) => each.status === "in" && each.table === me.table).sort((a, b) => a.seat - b.seat);
  return [
    h("h1", { dir: "auto" }, me.name),
    myMove(view),
    seated ? h(".panel.grid.centre", big("Table", me.table), big("Seat", me.seat)) : h("p.panel", standing(me)),
    me.points !== null && note(`${chips(me.points)} points tonight.`),
    me.status === "in" && view.clock.state !== "ready" && button("I am out", () => report(me)),
    seated && section("At your table", list(table.map(neighbour))),
    notMe,
  ];
}

const everyone = (holder, shown = {}) =>
  searching("Find your name", ["players"], (typed, view, players) => {
    const found = players.filter((each) => each.name && matches(each.name, typed)).sort((a, b) => a.name.localeCompare(b.name));
    const line = (each) => row({ title: each.name, value: h("small", standing(each)), onclick: () => choose(holder, each.name) });
    return found.length ? longList(found, line, shown) : empty(typed ? "Nobody has that name." : "Nobody has entered by name yet.");
  });

function choose(holder, name) {
  memory.set("me", name);
  scrollTo(0, 0);
  return fill(holder, name ? live(["players"], (...data) => mine(holder, ...data)) : everyone(holder));
}

export default { title: "My seat", icon: "tables", draw: () => choose(h(".stack"), memory.get("me")) };

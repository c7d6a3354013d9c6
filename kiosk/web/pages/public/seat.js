// Find my seat. The phone remembers whose it is, and from there its owner can report their own bust.

import { longList, searching, seatOf } from "../common/lists.js";
import { button, chips, confirm, empty, fill, h, list, live, matches, memory, note, ordinal, row, section } from "../kit/index.js";
import { send, stat } from "../kit/index.js";

/** By name; or, since a name may be put right, by the number that they had tonight. */
function findMe(view, people, key) {
  const entry = memory.get("entry");
  const named = people.find((each) => each.name && each.name === memory.get("me"));
  return named || (entry?.night === view.night && people.find((each) => each[key] === entry.number));
}

export function myMove(view) {
  const move = findMe(view, view.moves, "player");
  return move && h("p.panel.attention", h("b", `You move to table ${move.table}, seat ${move.seat}.`));
}

function standing(player, view) {
  if (view.clock.state === "finished" && player.place) return player.place === 1 ? "Won" : `Finished ${ordinal(player.place)}`;
  return player.status === "in" ? seatOf(player) : player.place ? `Out in ${ordinal(player.place)}` : "Out";
}

async function report(me) {
  const about = "The director is asked to confirm it. Until then, nothing changes.";
  if (await confirm("Are you out?", "Yes, I am out", about)) {
    send("report_bust", { player: me.number }, { done: "The director has been told.", undo: false });
  }
}

function mine(holder, view, players) {
  const me = findMe(view, players, "number");
  const again = (label, kind) => button(label, () => choose(holder, null), kind);
  if (!me?.name) return [empty(`${memory.get("me")} has not entered tonight.`), again("Find my name", "")];
  memory.set("me", me.name);
  memory.set("entry", { night: view.night, number: me.number });
  const playing = me.status === "in" && view.clock.state !== "finished";
  const seated = playing && me.table;
  const won = view.clock.state === "finished" && me.place === 1;
  const big = (label, value) => stat(label, h("p.huge.accent", value));
  const neighbour = (each) =>
    row({ lead: each.seat, title: each.name ?? `Entry ${each.number}`, value: each.stack !== null && chips(each.stack), kind: each === me ? "current" : "" });
  const table = players.filter((each) => each.status === "in" && each.table === me.table).sort((a, b) => a.seat - b.seat);
  return [
    h("h1", { dir: "auto" }, me.name),
    myMove(view),
    seated ? h(".panel.grid.centre", big("Table", me.table), big("Seat", me.seat)) : h("p.panel", won ? "You won." : standing(me, view)),
    me.points !== null && note(`${chips(me.points)} points tonight.`),
    playing && view.clock.state !== "ready" && button("I am out", () => report(me)),
    seated && section("At your table", list(table.map(neighbour))),
    again("That is not me", "plain"),
  ];
}

const everyone = (holder, shown = {}) =>
  searching("Find your name", ["players"], (typed, view, players) => {
    const found = players.filter((each) => each.name && matches(each.name, typed)).sort((a, b) => a.name.localeCompare(b.name));
    const line = (each) => row({ title: each.name, value: h("small", standing(each, view)), onclick: () => choose(holder, each.name) });
    return found.length ? longList(found, line, shown) : empty(typed ? "Nobody has that name." : "Nobody has entered by name yet.");
  });

function choose(holder, name) {
  if (name !== memory.get("me")) memory.set("entry", null);
  memory.set("me", name);
  scrollTo(0, 0);
  return fill(holder, name ? live(["players"], (...data) => mine(holder, ...data)) : everyone(holder));
}

export default { title: "My seat", icon: "tables", draw: () => choose(h(".stack"), memory.get("me")) };

// The tables: who sits where, the draw, and moves.

import { nameOf } from "../common/lists.js";
import { ask, button, buttons, confirm, counted, empty, h, list, live, row, section, send, sheet } from "../kit/index.js";
import { pickPlayer, pickTable } from "./picker.js";
import { openPlayer } from "./player.js";

const MARKS = { away: "Away", late: "Not here yet" };

function chairs({ table, chairs: count, seats }, onSeat) {
  const taken = new Map(seats.map((each) => [each.seat, each]));
  const chair = (seat) => {
    const sitter = taken.get(seat);
    const mark = sitter && (sitter.kept ? "Out, seat kept" : sitter.moving ? "On the way" : (MARKS[sitter.presence] ?? (sitter.locked && "Locked")));
    const where = h("span.unseen", `Table ${table}, seat `);
    const words = [where, h("b", seat), " ", h("span", h("bdi", sitter ? nameOf(sitter) : "Empty"), mark && [" ", h("small", mark)])];
    return button(words, () => onSeat(table, seat, sitter), sitter ? "" : "vacant");
  };
  const numbers = Array.from({ length: Math.max(count, ...taken.keys()) }, (_, index) => index + 1);
  const playing = seats.filter((each) => !each.kept).length;
  return section(`Table ${table} · ${counted(playing, "player")}`, h(".grid.names.seats", numbers.map(chair)));
}

export const chooseSeat = (player) =>
  sheet(`Move ${nameOf(player)} to`, (close) =>
    live(["seats", "house"], (view, tables, house) => {
      const move = async (table, seat, sitter) => {
        if (sitter && !(await confirm(`Swap with ${nameOf(sitter)}?`, "Swap"))) return;
        if (await send("seat", { player: player.player, table, seat, swap: Boolean(sitter) })) close();
      };
      let number = 1;
      while (tables.some((each) => each.table === number)) number++;
      const fresh = { table: number, chairs: house.seats.table_size, seats: [] };
      return [...tables, fresh].map((each) => chairs(each, move));
    }),
  );

async function tapSeat(table, seat, sitter) {
  if (sitter) return openPlayer(sitter);
  const player = await pickPlayer(`Who takes table ${table}, seat ${seat}?`);
  return player && send("seat", { player: player.player, table, seat });
}

function proposal({ proposal: proposed }, moves) {
  if (!proposed) return null;
  const bigBlind = (table) => button(`Table ${table}: who is big blind next?`, () => askBigBlind(table), "primary");
  return h(
    ".panel.attention.stack",
    h("b", proposed.text),
    moves.map((move) => move.text !== proposed.text && h("p", move.text)),
    h(
      ".wrap",
      button("Not now", () => send("put_off_moves")),
      proposed.asks.map(bigBlind),
      !proposed.asks.length && button("Confirm", () => send("confirm_moves", { proposal: proposed.proposal }), "primary"),
    ),
  );
}

const askBigBlind = (table) =>
  sheet("Who is the big blind next?", (close) =>
    live([["seats", { table }]], (view, tables) =>
      tables.map((each) => chairs(each, async (_, seat) => (await send("big_blind_next", { table, seat })) && close())),
    ),
  );

function moving(moves) {
  if (!moves.length) return null;
  const line = (move) => row({ title: move.text, kind: "prose", action: button("Seated", () => send("move_done", { player: move.player }), "small") });
  return section("On the move", list(moves.map(line)), moves.length > 1 && button("Everyone is seated", () => send("move_done")));
}

function handForHand(view) {
  if (!view.hand_for_hand) return null;
  const controls = buttons(button("End it", () => send("end_hand_for_hand")), button("Next hand", () => send("next_round"), "primary"));
  return h(".panel.attention.stack", h("b", "Hand for hand"), controls);
}

const drawSheet = (title) => ask("draw_seats", {}, { title, submit: "Draw" });

async function restATable() {
  const table = await pickTable("Which table takes a break?");
  if (table) ask("table_break", { table }, { title: `A break for table ${table}`, submit: "Start the break" });
}

const startPlay = async () => (await send("start")) && (location.hash = "clock");

function room(view, tables, proposed, moves) {
  if (view.clock.state === "finished") return [empty("Tonight is finished."), h("a.button", { href: "#results" }, "See the results")];
  if (!tables.length) {
    if (!view.players_left) return empty("Once there are players, draw their seats here.");
    return [
      empty(`${counted(view.players_left, "player")}, and no seats yet. Whoever comes after the draw is seated at once.`),
      button("Draw seats", () => send("draw_seats"), "primary large"),
      button("Choose the number of tables…", () => drawSheet("Draw seats"), "plain"),
    ];
  }
  return [
    view.clock.state === "ready" && button("Everyone is seated: start the clock", startPlay, "primary"),
    proposal(view, proposed),
    moving(moves),
    handForHand(view),
    tables.map((each) => chairs(each, tapSeat)),
    buttons(
      button("Draw again…", () => drawSheet("Draw everyone again")),
      !view.hand_for_hand && tables.length > 1 && button("Hand for hand", () => send("start_hand_for_hand")),
    ),
    buttons(
      view.table_breaks.map(({ table }) => button(`End table ${table}'s break`, () => send("end_table_break", { table }))),
      tables.length > 1 && button("Rest one table…", restATable),
      h("a.button", { href: "/dealer" }, "Dealer's pad"),
    ),
  ];
}

export default { title: "Tables", icon: "tables", draw: () => live(["seats", "proposal", "moves"], room) };

// The column beside the clock: the pool and the first prizes, and under them lists that take turns.

import { h } from "../kit/dom.js";
import { live } from "../kit/live.js";
import { blinds, chips, money, ordinal } from "../kit/words.js";

const TURN = 10000;
const ROWS = 9;
const PRIZES_THAT_STAY = 4;

const nameOf = (each) => each.name || (each.player ? `Entry ${each.player}` : "Not named");
const pages = (title, rows, size) =>
  Array.from({ length: Math.ceil(rows.length / size) }, (_, page) => ({ title, rows: rows.slice(page * size, (page + 1) * size) }));

/** With no seat to leave, the room picks who goes, so those moves are only counted. */
function moveRows(moves) {
  const anyone = moves.filter((each) => each.from_seat === null && each.from_table !== each.table);
  const route = (each) => `${each.from_table} ${each.table}`;
  const along = (move) => anyone.filter((each) => route(each) === route(move));
  return [
    ...moves.filter((each) => each.from_seat !== null).map((each) => [nameOf(each), `${each.table} · ${each.seat}`]),
    ...anyone.filter((each) => along(each)[0] === each).map((each) => [`${along(each).length} from table ${each.from_table}`, `Table ${each.table}`]),
  ];
}

function turns(view, data, size) {
  const prizes = view.prizes.map((prize, index) => [ordinal(index + 1), money(prize)]);
  const seats = [].concat(...data.seats.map((table) => table.seats.filter((each) => each.name).map((each) => [each.name, `${table.table} · ${each.seat}`])));
  const early = view.clock.state === "ready" || view.clock.level === 1;
  const age = view.counts && view.counts.age_minutes ? ` · ${view.counts.age_minutes} min ago` : "";
  const deal = view.deal ? view.deal.rows.map((each) => [each.name, money([each.amount, each.icm, each.even].find((sum) => sum !== null))]) : [];
  if (deal.length) return pages(view.deal.state === "agreed" ? "The deal" : "A deal?", deal, size);
  const moves = data.moves.length > 1 ? moveRows(data.moves) : [];
  if (moves.length) return pages("Moves: table · seat", moves, size);
  const found = [
    ...pages(`Chip counts${age}`, data.leaders.slice(0, size).map((each) => [nameOf(each), chips(each.stack)]), size),
    ...pages("Table · seat", early ? seats.sort((a, b) => a[0].localeCompare(b[0])) : [], size),
    ...pages("More payouts", prizes.slice(PRIZES_THAT_STAY), size),
    ...pages("Last out", data.outs.filter((each) => each.name).slice(0, size).map((each) => [each.name, ordinal(each.place)]), size),
    ...pages("Season", view.season ? view.season.leaders.slice(0, size).map((each) => [each.name, chips(each.points)]) : [], size),
  ];
  const coming = view.clock.state === "finished" ? [] : view.clock.coming.filter((each) => !each.on_break);
  const lists = found.length ? found : pages("Coming up", coming.map((each) => [`Level ${each.level}`, blinds(each)]), size);
  return view.address ? [...lists, { title: "On your phone", rows: [], code: true }] : lists;
}

/** `keeper` goes on the page and keeps the listings fresh; `draw` reads them each second. */
export function panels() {
  let data = { seats: [], moves: [], leaders: [], outs: [] };
  const line = ([left, right]) => h("p.line", h("bdi", left), h("b", right));
  const side = { logo: null };
  const code = h("img.code", { alt: "A QR code for the players' page" });
  side.keeper = live(["seats", "moves", ["leaders", { limit: ROWS }], ["outs", { limit: ROWS }], "logo"], (view, seats, moves, leaders, outs, logo) => {
    data = { seats, moves, leaders, outs };
    const source = `/static/address.svg?${encodeURIComponent(view.address)}`;
    if (code.getAttribute("src") !== source) code.src = source;
    side.logo = logo && h("img", { alt: "", src: `data:${logo.media_type};base64,${logo.base64}` });
    return null;
  });
  side.draw = (view) => {
    const prizes = view.prizes.slice(0, PRIZES_THAT_STAY).map((prize, index) => [ordinal(index + 1), money(prize)]);
    const all = turns(view, data, ROWS - prizes.length);
    const turn = all[Math.floor(Date.now() / TURN) % all.length];
    return h(
      "aside.lists",
      view.prize_pool > 0 && h(".prizes", h(".figure", h("h3", "Prize pool"), h("b.fit.gold", money(view.prize_pool))), prizes.map(line)),
      turn && h("div", h("h3.fit", turn.title), turn.rows.map(line), turn.code && code),
    );
  };
  return side;
}

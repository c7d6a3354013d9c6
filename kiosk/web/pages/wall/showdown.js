// A showdown: the board, then each hand, best first, with the five cards that win lit.

import { heading, timeLeft } from "../common/clock.js";
import { cards, split } from "../kit/cards.js";
import { h } from "../kit/dom.js";
import { blinds, capital, chips, counted, listed, ordinal } from "../kit/words.js";

const OUTS_SHOWN = 9;

function share(equity) {
  const percent = Math.round(equity * 100);
  if (equity > 0 && percent === 0) return "<1%";
  return equity < 1 && percent === 100 ? ">99%" : `${percent}%`;
}

function outcome(hand, { winners }) {
  if (hand.won) return `${hand.pots.length === 1 ? capital(hand.pots[0]) : "Wins"} ${chips(hand.won)}`;
  if (winners.includes(hand.seat)) return winners.length > 1 ? "Splits" : "Wins";
  if (hand.out_in) return `Out in ${ordinal(hand.out_in)}`;
  if (hand.dead) return "Mucked";
  return winners.length || hand.equity === null ? "" : share(hand.equity);
}

function outs(hand) {
  const count = split(hand.outs).length;
  return count > 0 && h("span.outs", h("span", counted(count, "out")), count <= OUTS_SHOWN && cards(hand.outs));
}

export function showdown({ showdown: shown, clock }) {
  const best = shown.hands.filter((hand) => shown.winners.includes(hand.seat));
  const decided = best.length > 0;
  const line = (hand) => {
    const kind = best.includes(hand) ? "winner" : hand.won ? "side" : decided ? "beaten" : "";
    return h(
      ".hand",
      { class: kind },
      cards(hand.cards, decided ? (kind === "beaten" ? "" : hand.plays) : null),
      h(".words", h("p.who", `Seat ${hand.seat}`, hand.player && [" · ", h("bdi", hand.player)]), h("p.fit", capital(hand.name))),
      !decided && shown.hands.length <= 5 && outs(hand),
      h("b.outcome", outcome(hand, shown)),
    );
  };
  const toCome = Array.from({ length: 5 - split(shown.board).length }, () => h("span.playing-card.to-come"));
  const waiting = shown.waiting.length > 0 && `Waiting for seat ${listed(shown.waiting.map(String))}.`;
  const call = shown.doubt || shown.call || waiting;
  const hands = shown.hands.length;
  return [
    h("header", h("h1", `Table ${shown.table} · Showdown`), h("p.gold", [heading(clock), blinds(clock), timeLeft(clock)].map((each) => h("b", each)))),
    h(".board", cards(shown.board, decided ? best[0].plays : null), toCome),
    h(".hands", { class: hands > 5 ? "many" : hands > 3 ? "several" : "" }, shown.hands.map(line)),
    h("footer", call && h("p.notice", h("span", { class: call.length > 70 && "long" }, call))),
  ];
}

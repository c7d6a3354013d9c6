// The clock in words and figures, for phones and for the browser wall.

import { h } from "../kit/dom.js";
import { age, ticking } from "../kit/live.js";
import { blinds, chips, clockFace, counted, listed } from "../kit/words.js";

const WINNERS_NAMED = 3;

/** "paused", "break", "finished" or "playing": each has its own ground colour, as on the wall. */
export function mood(clock) {
  if (clock.state === "paused" || clock.state === "finished") return clock.state;
  return clock.on_break ? "break" : "playing";
}

export function heading(clock) {
  if (clock.state === "finished") return "Finished";
  const where = clock.on_break ? "Break" : `Level ${clock.level}`;
  return { ready: `Ready · ${where}`, paused: `Paused · ${where}` }[clock.state] || where;
}

export const timeLeft = (clock) =>
  clock.remaining === null ? `${clock.hand} of ${clock.hands}` : clockFace(clock.remaining);

export const ante = (clock) => (clock.ante ? `${clock.big_blind_ante ? "Big blind ante" : "Ante"} ${chips(clock.ante)}` : "");

export function upNext(clock) {
  if (clock.on_break) return `Level ${clock.level} is next`;
  const [next] = clock.coming;
  return next.on_break ? `Next: a break of ${counted(Math.round(next.length / 60), "minute")}` : `Next ${blinds(next)}`;
}

export function progress(clock) {
  const done = clock.remaining === null ? (clock.hand - 1) / clock.hands : 1 - clock.remaining / clock.length;
  return h(".progress", h("i", { style: { width: `${100 * Math.max(0, Math.min(1, done))}%` } }));
}

function winners({ winners: names }) {
  if (names.length > WINNERS_NAMED) return "First place is shared";
  return names.length ? `${listed(names)} ${names.length > 1 ? "share first place" : "wins"}` : "Good game";
}

export function face(view) {
  const { clock } = view;
  const level = h("p.level", heading(clock), clock.hand && clock.state !== "finished" && " · hand");
  if (clock.state === "finished") return h(".face.finished", level, h("p.blinds", winners(view)));
  const time = timeLeft(clock);
  return h(
    ".face",
    { class: mood(clock) },
    level,
    h("p.time", { class: time.length > 5 && "long", role: "timer" }, time),
    progress(clock),
    h("p.blinds", blinds(clock)),
    clock.ante > 0 && h("p.ante.gold", ante(clock)),
    h("p.next.quiet", upNext(clock)),
  );
}

/** The night in figures, as [label, value] pairs. */
export function figures(view) {
  const { clock, average_stack: average } = view;
  const on = clock.state !== "finished";
  const playing = on && clock.state !== "ready" && average !== null;
  const depth = average / Math.max(1, clock.big_blind);
  return [
    playing ? ["Players", `${chips(view.players_left)} / ${chips(view.entries)}`] : ["Entries", chips(view.entries)],
    playing ? ["Average stack", chips(average)] : on && ["Starting stack", chips(view.starting_stack)],
    playing && ["In big blinds", chips(depth < 100 ? Math.round(depth * 10) / 10 : Math.round(depth))],
    ["Chips in play", chips(view.chips_in_play)],
    on && !clock.on_break && clock.next_break !== null && ["Next break", clockFace(clock.next_break)],
    on && clock.rebuys_close !== null && ["Rebuys close", clockFace(clock.rebuys_close)],
    view.rebuys > 0 && ["Rebuys", chips(view.rebuys)],
    view.add_ons > 0 && ["Add-ons", chips(view.add_ons)],
  ].filter(Boolean);
}

/** What the room should know just now, most pressing first. */
export function notices(view) {
  if (view.clock.state === "finished") return [view.message].filter(Boolean);
  const since = view.clock.state === "running" ? Math.floor(age()) : 0;
  const runOn = (seconds) => clockFace(Math.max(0, seconds - since));
  const sitsOut = (each) => (each.hands === null ? runOn(each.remaining) : counted(each.hands, "hand"));
  return [
    ...view.called_clocks.map((call) => `Clock called at table ${call.table}: ${call.remaining}`),
    view.clock.lost_power && view.clock.state === "paused" && "The power was cut, and the clock waited.",
    ...view.moves.map((move) => move.text),
    ...view.table_breaks.map((each) => `Table ${each.table} is on a break: ${runOn(each.remaining)}`),
    view.hand_for_hand && "Hand for hand: finish the hand, then wait.",
    view.money_stage === "bubble" && "On the bubble: one more out, and everyone is paid.",
    view.colour_up && view.colour_up.text,
    ...view.penalties.map((each) => `${each.name} sits out: ${sitsOut(each)}`),
    view.message,
  ].filter(Boolean);
}

export const troubles = (view) => Object.values(view.troubles).map((text) => h("p.panel.trouble", text));

/** The line at the top of every phone page: the clock is never out of sight. */
export const strip = (...after) =>
  h(
    "header.top",
    h(
      ".strip",
      ticking(({ clock, title, saved }) => [
        h("span.grow", h("span.quiet", heading(clock), "  "), clock.state === "finished" ? `· ${title}` : h("strong.gold", blinds(clock))),
        !saved && h("strong.red", "Not saved"),
        clock.state !== "finished" && h("b", timeLeft(clock)),
      ]),
      after,
    ),
  );

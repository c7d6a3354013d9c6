// The table as the pad last saw it, and the one way in which the pad acts on it.

import { get, kiosk, memory, pause, send, toast } from "../kit/index.js";
import { noteSending } from "./taps.js";

// When the buttons change their meaning, a tap that was on its way must not land on the new ones.
const NEW_PHASE = 350;
// Nobody can see that someone else has moved the hand on, and aim again, in less.
const REACTION = 300;
const FITS_THE_LINE = 55;

/** `pad` is the kiosk's listing. While `busy`, it may be out of date, and no tap acts. */
export const table = { pad: null, busy: false, said: "", hasDecks: false, changed: () => {} };

let loading = null;
let wanted = false;
let aimedAt = null;
let settledAt = 0;
let overtaken = { revision: null, until: 0 };

/** One request at a time, so that an old answer can never overtake a new one. */
export function refresh() {
  wanted = true;
  loading = loading || load().finally(() => (loading = null));
  return loading;
}

async function load() {
  while (wanted) {
    wanted = false;
    try {
      take(await get("/api/listings/pad", { table: kiosk.table }));
    } catch (failure) {
      if (!("status" in failure)) throw failure;
      if (failure.status === 401 || failure.status === 403) return;
      wanted = true;
      await pause(1000);
    }
  }
}

function take(pad) {
  if (JSON.stringify(pad) === JSON.stringify(table.pad)) return;
  if (table.pad && phaseOf(pad) !== phaseOf(table.pad)) settledAt = performance.now() + NEW_PHASE;
  if (table.pad && !table.busy && pad.revision !== table.pad.revision) {
    overtaken = { revision: table.pad.revision, until: performance.now() + REACTION };
    table.said = "";
  }
  table.pad = pad;
  table.changed();
}

export const phaseOf = (pad) => (pad.tracked && ["betting", "showdown"].includes(pad.tracked.phase) ? pad.tracked.phase : "between");

// A tap is for the decision that was on the screen when the finger came down.
const seen = () => (performance.now() < overtaken.until ? overtaken : table.pad || overtaken).revision;
addEventListener("pointerdown", () => (aimedAt = seen()), true);
addEventListener("click", () => setTimeout(() => (aimedAt = null)), true);

/** Send a command about this table's hand. A sheet passes the `revision` that it was opened on. */
export function act(type, fields = {}, options = {}) {
  const revision = aimedAt === null ? table.pad.revision : aimedAt;
  return order(type, { table: kiosk.table, revision, ...fields }, options);
}

/** With `aloud`, what the kiosk says is a ruling for the dealer to read out, so it is never cut short. */
export async function order(type, fields = {}, { aloud = false } = {}) {
  if (table.busy) {
    if (navigator.vibrate) navigator.vibrate([40, 60, 40]);
    toast("That tap came before the last one was through, so it did nothing.", { refused: true });
    return null;
  }
  setBusy(true);
  try {
    const answer = await send(type, fields, { quiet: true, repeatable: true });
    table.said = answer ? answer.said.join(" ") : "";
    if (aloud && table.said.length > FITS_THE_LINE) toast(answer.said.join("\n"));
    await refresh();
    await pause(settledAt - performance.now());
    return answer;
  } finally {
    setBusy(false);
  }
}

function setBusy(busy) {
  table.busy = busy;
  noteSending(busy);
  if (!busy) table.changed();
}

export const may = (command) => table.pad.commands.includes(command);
export const seatsFor = (command) => table.pad.seat_commands[command] || [];

export function seatAt(number) {
  const { tracked, seated } = table.pad;
  return [...(tracked ? tracked.seats : []), ...seated].find((each) => each.seat === number);
}

/** Who had this seat in the hand. Once it is over, someone else may be sitting there. */
export const dealtAt = (number) => table.pad.dealt.find((each) => each.seat === number) || seatAt(number);

/** Whether Show asks the felt for the cards. By default it does where a deck is enrolled. */
export const usesReaders = () => (memory.get("cards") || (table.hasDecks ? "readers" : "picker")) === "readers";

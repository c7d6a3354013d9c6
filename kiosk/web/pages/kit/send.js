// Sending a command: once, however bad the Wi-Fi or hasty the thumb.

import { pause, post } from "./api.js";
import { forgetDrafts } from "./drafts.js";
import { kiosk, takeView } from "./live.js";
import { latestOrigin, noteDone, revisionOf } from "./seen.js";
import { confirm, shieldTheLastTap, toast } from "./sheets.js";

// The same thing again, this soon after its answer, may be an impatient thumb. The kiosk asks.
const ANSWER_READ_IN = 900;
const RETRIES = [300, 1000];
const onTheirWay = new Map();
let justDone = null;

// randomUUID needs HTTPS; this does not.
const newId = () => Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join("");

/**
 * send("bust", {name: "Ann"}) resolves with the answer, or with null once a refusal has been shown.
 *   quiet:      no toast on success
 *   done:       the toast's words where the kiosk says nothing
 *   actions:    further buttons on the toast
 *   undo:       false to offer no Undo
 *   repeatable: this phone's quick taps are all meant, as on "+1 minute"
 * It goes with the revision that it was made from (seen.js), so the kiosk asks before it doubles or wipes anything.
 */
export function send(type, fields = {}, options = {}) {
  const key = JSON.stringify([type, fields]);
  const earlier = onTheirWay.get(key);
  if (earlier && !options.repeatable) return earlier;
  if (!options.repeatable) shieldTheLastTap();
  const origin = latestOrigin();
  const go = async (before) => {
    const from = before ? before.view.revision : justDone?.key === key && !options.repeatable ? justDone.from : revisionOf(origin);
    // A table's own revision is stricter, and allows for a dealer's pace.
    const answer = await carryOut({ from_revision: "revision" in fields ? undefined : from, ...fields, type }, options);
    if (!answer) return null;
    noteDone(origin, answer.view.revision);
    forgetDrafts(origin.kept);
    const done = (justDone = options.repeatable ? null : { key, from });
    setTimeout(() => justDone === done && (justDone = null), ANSWER_READ_IN);
    return answer;
  };
  const outcome = (earlier ? earlier.then(go) : go()).finally(() => onTheirWay.get(key) === outcome && onTheirWay.delete(key));
  onTheirWay.set(key, outcome);
  return outcome;
}

async function carryOut(command, options) {
  const answer = await deliver({ ...command, id: newId() });
  if (!answer) return null;
  if (answer.view && kiosk.view) takeView(answer.view);
  if (answer.stale) {
    const again = await confirm("Go ahead all the same?", "Go ahead", answer.error, { no: "Leave it", danger: true });
    return again ? carryOut({ ...command, from_revision: answer.view.revision }, options) : null;
  }
  if (answer.can_confirm) {
    const yes = command.type === "save_house" || command.save_as ? "Replace" : "Go ahead";
    const sure = await confirm("Are you sure?", yes, answer.error, { no: "Leave it" });
    return sure ? carryOut({ ...command, confirmed: true }, options) : null;
  }
  if (answer.can_allow) {
    const allow = await confirm("Against the house rules", "Allow anyway", answer.error, { no: "Leave it" });
    return allow ? carryOut({ ...command, allow_anyway: true }, options) : null;
  }
  if (!answer.ok) {
    toast(answer.error, { refused: true });
    return null;
  }
  if (!options.quiet || !answer.saved) tell(command, answer, options);
  return answer;
}

/** Every try carries the same id, so the kiosk acts once even if only its answer was lost. */
async function deliver(command) {
  for (let tries = 0; ; tries++) {
    try {
      return await post(`/api/commands?view=summary&table=${kiosk.table}`, command, { wait: 4000 });
    } catch (failure) {
      if (failure.status && failure.status !== 503) return failure.answer;
    }
    const about = "That may or may not have arrived. Check the Wi-Fi. Trying again cannot do it twice.";
    if (tries < RETRIES.length) await pause(RETRIES[tries]);
    else if (!(await confirm("The kiosk did not answer", "Try again", about, { no: "Give up" }))) return null;
  }
}

function tell(command, answer, { done, actions = {}, undo = true }) {
  const said = answer.said.length > 3 ? [answer.said[0], "…", ...answer.said.slice(-1)] : answer.said;
  const back = {};
  if (command.type === "undo" && answer.entry) back.Redo = () => send("redo");
  else if (command.type === "redo") back.Undo = () => send("undo");
  else if (answer.logged && undo) back.Undo = () => send("undo", { entry: answer.entry });
  const text = `${said.join(" ") || done || answer.logged || "Done."}${answer.saved ? "" : " Not saved: the kiosk's disk is failing."}`;
  toast(text, { actions: { ...actions, ...back }, refused: !answer.saved });
}

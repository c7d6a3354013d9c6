// Sending a command: once, however bad the Wi-Fi or hasty the thumb.

import { pause, post } from "./api.js";
import { h } from "./dom.js";
import { kiosk, takeView } from "./live.js";
import { confirm, toast, topLayer } from "./sheets.js";

const DOUBLE_TAP = 350;
const RETRIES = [300, 1000];
const recent = new Map();
let lastTap = null;

addEventListener("click", (event) => (lastTap = event), true);

// randomUUID needs HTTPS; this does not.
const newId = () => Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join("");

/**
 * send("bust", {name: "Ann"}) resolves with the answer, or with null once a refusal has been shown.
 *   quiet:      no toast on success
 *   done:       the toast's words where the kiosk says nothing
 *   actions:    further buttons on the toast
 *   undo:       false to offer no Undo
 *   repeatable: quick taps are all meant, as on "+1 minute"
 */
export function send(type, fields = {}, options = {}) {
  const key = JSON.stringify([type, fields]);
  if (recent.has(key) && !options.repeatable) return recent.get(key);
  if (!options.repeatable) shieldTheLastTap();
  const outcome = carryOut({ ...fields, type }, options);
  recent.set(key, outcome);
  const forget = () => recent.delete(key);
  Promise.all([outcome, pause(DOUBLE_TAP)]).then(forget, forget);
  return outcome;
}

/** By the second half of a double tap, Pause has become Resume. So for a moment that spot takes no taps. */
function shieldTheLastTap() {
  if (!lastTap || performance.now() - lastTap.timeStamp > DOUBLE_TAP) return;
  const shield = h(".shield", { style: { left: `${lastTap.clientX}px`, top: `${lastTap.clientY}px` } });
  lastTap = null;
  topLayer().append(shield);
  setTimeout(() => shield.remove(), DOUBLE_TAP);
}

async function carryOut(command, options) {
  const answer = await deliver({ ...command, id: newId() });
  if (!answer) return null;
  if (answer.view && kiosk.view) takeView(answer.view);
  if (answer.stale) {
    const again = await confirm("Go ahead all the same?", "Go ahead", answer.error, { no: "Leave it" });
    return again ? carryOut({ ...command, from_revision: answer.view.revision }, options) : null;
  }
  if (answer.can_confirm) {
    const sure = await confirm("Are you sure?", "Go ahead", answer.error, { no: "Leave it" });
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

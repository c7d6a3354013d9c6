// The venue's own sounds, in place of the chimes.

import { button, buttons, h, icon, live, send, toast } from "../../kit/index.js";
import { addressOf, piecesAt } from "./listing.js";
import { described, removeButton } from "./pieces.js";

const OCCASIONS = { level: "New level", break: "Break", last_minute: "Last minute" };
// An iPhone greys out its own voice memos unless their endings are named.
const SOUNDS = "audio/*,.m4a,.mp3,.wav,.ogg,.opus,.flac,.aac";
const player = new Audio();

/** @param {import("./listing.js").Piece} piece */
function playHere(piece) {
  player.src = addressOf(piece);
  // A second tap aborts the first, which is no fault.
  player.play().catch(({ name }) => name === "AbortError" || toast("This phone could not play it. Try it in the room.", { refused: true }));
}

/** @param {import("./uploads.js").Uploads} uploads */
export function sounds(uploads) {
  return Object.entries(OCCASIONS).map(([occasion, title]) => {
    const what = `the ${title.toLowerCase()} sound`;
    const play = (/** @type {string} */ where, /** @type {() => void} */ onclick) =>
      button([icon("play"), where], onclick, "small", { "aria-label": `${where}: ${what}` });
    const draw = (/** @type {unknown} */ _view, /** @type {import("./listing.js").Look} */ look) => {
      const [piece] = piecesAt(look, occasion);
      const verb = piece ? "Replace" : "Choose";
      const choose = button(`${verb}…`, () => uploads.choose(occasion, SOUNDS), "small", { "aria-label": `${verb} ${what}` });
      const inTheRoom = play("In the room", () => send("play_sound", { occasion }));
      return [
        h(".row", described(title, piece, "The usual chime")),
        piece && !piece.lost && buttons(play("Play here", () => playHere(piece)), inTheRoom),
        buttons(piece ? removeButton(what, "set_sound", { occasion }, uploads.report(occasion)) : inTheRoom, choose),
      ];
    };
    return h(".panel.piece", live(["look"], draw), uploads.report(occasion));
  });
}

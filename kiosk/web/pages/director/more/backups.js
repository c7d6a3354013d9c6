// Backups: to this phone or a USB stick, and back again.

import { attempt, day, fileButton, save, transfer, trouble, workOut } from "../../club/parts.js";
import { button, buttons, confirm, empty, fill, h, kiosk, list, note, pause, row, section, send, toast } from "../../kit/index.js";

const MOST_BYTES = 200 * 1024 * 1024;
const ASK_EVERY = 400;

function draw() {
  const page = h(".stack.roomy");
  const damaged = () => "damage" in kiosk.view.troubles;

  /** The work goes on after the kiosk has answered, so it is asked until it says how it went. */
  async function show(awaited = false) {
    const { result, error } = await workOut("list_backups");
    const outcome = awaited && result && result.outcome;
    if (outcome && outcome.ok === null) {
      fill(page, empty(outcome.text));
      await pause(ASK_EVERY);
      return show(true);
    }
    if (outcome) toast(outcome.text, { refused: !outcome.ok });
    return fill(page, result ? parts(result) : trouble(error));
  }

  const begin = async (type, fields) => (await send(type, fields, { quiet: true })) && show(true);

  async function restore(name, what) {
    if (damaged()) {
      const about = `${what} What has been played since the damage is kept, and the clock runs on.`;
      if (await confirm("Recover from it?", "Recover", about)) await begin("recover", { name });
    } else {
      const about = `${what} It replaces every night, the roster, the houses and the decks. What is here now is kept as a backup.`;
      if (await confirm("Restore it?", "Restore", about, { danger: true })) await begin("restore_backup", { name });
    }
  }

  async function upload(file) {
    if (file.size > MOST_BYTES) return toast(`${file.name} is larger than a backup may be (200 MB). Check that it is the right file.`, { refused: true });
    fill(page, empty("Checking the file…"));
    const response = await attempt(transfer("POST", "/api/backup", { name: file.name.slice(0, 200) }, file));
    await show();
    const found = response && (await response.json());
    return found && restore(found.name, `It ${found.dated ? `was made on ${day(found.made.slice(0, 10))}, and ` : ""}holds ${found.summary}.`);
  }

  function parts({ backups, last_good: good, stick, reading_stick: reading }) {
    const line = ({ name, label }) => {
      const [title, about] = label.split(", ");
      return row({ title, about, action: button(damaged() ? "Recover" : "Restore", () => restore(name, `${label}.`), "small") });
    };
    const recover = good && button("Recover from the last good backup", () => restore(null, `${good.label}.`), "primary");
    return [
      damaged() && h(".panel.trouble.stack", h("p", kiosk.view.troubles.damage), recover),
      section(
        "Back up now",
        buttons(button("To a USB stick", () => begin("back_up", { to: "stick" })), button("To this phone", () => save("/api/backup"), "primary")),
        note("The kiosk keeps a backup of each of the last ten nights, on its own card. Keep one somewhere else too."),
      ),
      section("Restore", fileButton("From a file on this phone", upload), backups.length > 0 && list(backups.map(line))),
      reading && !stick && button("A USB stick is still being read. Look again", () => show()),
    ];
  }

  return show();
}

export default { draw };

// Pairing: the phone asks, shows a code, and waits for the director. A one-use link skips the wait.

import { button, choice, clockFace, field, fill, form, get, h, memory, note } from "./kit/index.js";
import { numberInput, pause, post, textInput, toast } from "./kit/index.js";
import { arrive } from "./moved.js";

const main = document.body.appendChild(h("main"));
let link = location.hash.slice(1) || null;
let attempt = 0;
history.replaceState(null, "", location.pathname + location.search);
if (link?.startsWith("token=")) link = await arrive(link.slice("token=".length));

/** The phone keeps the token that it has until the new one is approved, so a dealer who is turned away still deals. */
const withToken = (token, method) => fetch("/api/pairing", { method, headers: { Authorization: `Bearer ${token}` } });

/** Null once it is turned away or out of time. While the kiosk does not answer, it is as it was. */
async function howItStands(pairing) {
  try {
    const response = await withToken(pairing.token, "GET");
    return response.ok ? { ...pairing, ...(await response.json()) } : response.status === 401 ? null : pairing;
  } catch {
    return pairing;
  }
}

async function startAgain(why) {
  attempt++;
  memory.set("asking", null);
  const held = memory.get("token") && (await get("/api/pairing").catch(() => null));
  if (held?.state !== "paired") return ask(why);
  const job = held.role === "dealer" ? `the dealer at table ${held.table}` : "a director";
  const still = why ? `${why} This phone is still paired` : "This phone is paired already";
  return ask([`${still}, as ${held.name}, ${job}. `, h("a", { href: `/${held.role}` }, "Open its page.")]);
}

function ask(why) {
  const name = textInput({ value: memory.get("name"), maxlength: 40, required: true, autocapitalize: "words" });
  const table = numberInput({ value: "1", inputmode: "numeric" });
  const tableField = field("Table", table);
  const wanted = !link && new URLSearchParams(location.search).get("role") === "dealer" ? "dealer" : "director";
  const showTable = (role) => (tableField.hidden = role !== "dealer");
  const role = choice([["director", "Director"], ["dealer", "Dealer"]], wanted, showTable);
  let asking = false;

  async function submit() {
    if (asking) return;
    asking = true;
    const at = role.chosen === "dealer" ? table.number() : null;
    try {
      const pairing = await post("/api/pairing", { name: name.value, role: role.chosen, table: at, link });
      memory.set("name", name.value);
      memory.set("asking", pairing);
      await wait(pairing);
    } catch (failure) {
      if (failure.status === 403) {
        link = null;
        startAgain(failure.message);
      } else toast(failure.message, { refused: true });
    }
    asking = false;
  }

  showTable(wanted);
  fill(
    main,
    h("h1", "Pair this phone"),
    why && h("p.panel.attention", why),
    form(submit, link ? "Pair" : "Ask to pair", role, field("Your name, for the log", name), tableField),
    note("This is plain HTTP: someone who can read this Wi-Fi could copy the phone's key. Use a network with a password."),
    h("a.button", { href: "/" }, "I am only playing"),
  );
}

async function wait(pairing) {
  const own = ++attempt;
  const left = h("p.note.centre");
  fill(
    main,
    h("h1", "Waiting for the director"),
    h(".panel.stack.centre", h("h3", "This phone's code"), h("p.huge.gold", pairing.code), left),
    h("p", "On the kiosk, hold Pause (or Space) for the menu and pick this code. A paired director's phone can approve it too."),
    note("No buttons, and no phone paired yet? Run “tableside pair” on the kiosk for a link."),
    button("Start again", () => startAgain()),
  );
  while (pairing.state !== "paired") {
    fill(left, `Good for ${clockFace(pairing.expires_in)}`);
    await pause(700);
    pairing = await howItStands(pairing);
    if (own !== attempt) return;
    if (!pairing) return startAgain("The code ran out, or was turned away. Ask again.");
  }
  const old = memory.get("token");
  memory.set("token", pairing.token);
  memory.set("asking", null);
  // Or the old pairing would stay on the director's list, with no phone behind it.
  if (old && old !== pairing.token) await Promise.race([withToken(old, "DELETE").catch(() => {}), pause(2000)]);
  memory.set("role", pairing.role);
  // From the wall's guide, the next step is the Wi-Fi.
  const guided = pairing.role === "director" && new URLSearchParams(location.search).has("wall");
  location.replace(`/${pairing.role}${guided ? "#wifi" : ""}`);
}

// A phone that reloads while it waits keeps its code.
const earlier = !link && memory.get("asking") && (await howItStands(memory.get("asking")));
if (earlier) wait(earlier);
else if (link) ask();
else startAgain();
addEventListener("hashchange", () => location.reload());

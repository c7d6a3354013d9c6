// Who is paired, and who asks to be.

import { button, buttons, confirm, get, h, list, live, note, row, section, send } from "../../kit/index.js";

const job = (phone) => (phone.role === "director" ? "Director" : `Dealer at table ${phone.table || 1}`);

/** With no actions, so that the code is always seen beside the Yes. */
export const pairingPrompt = (phone) => ({ kind: "pairing", title: "A phone asks to pair", text: phone.name, actions: [] });

export const askingToPair = (phone) =>
  h(
    ".panel.attention.stack",
    h("p", h("b", phone.name), ` asks to pair: ${job(phone).toLowerCase()}. Does that phone show `, h("b", phone.code), "?"),
    buttons(
      button("No", () => send("deny_phone", { code: phone.code })),
      button("Yes, pair it", () => send("approve_phone", { code: phone.code }), "primary"),
    ),
  );

async function unpair(phone, isThisOne) {
  const question = isThisOne ? "Unpair this phone, the one in your hand?" : `Unpair ${phone.name}?`;
  const about = isThisOne
    ? "It stops directing at once. To pair it again, you will need the kiosk's menu or another director's phone."
    : "It can then only watch, until it is paired again.";
  if (await confirm(question, "Unpair", about, { danger: true })) send("revoke_phone", { name: phone.name });
}

const pairedRow = (phone, me) =>
  row({
    title: phone.name === me.name ? `${phone.name} (this phone)` : phone.name,
    about: phone.paired_on ? `${job(phone)} · since ${phone.paired_on}` : job(phone),
    action: button("Unpair", () => unpair(phone, phone.name === me.name), "small"),
  });

export default {
  async draw() {
    const me = await get("/api/pairing");
    return live(["phones"], (view, phones) => [
      phones.waiting.map(askingToPair),
      section("Paired", list(phones.paired.map((phone) => pairedRow(phone, me)))),
      note(`To pair another, scan this and tap “Director or dealer”, or open ${view.address}pair. Its code then appears here.`),
      h("img.logo", { src: "/static/address.svg", alt: "A QR code for the players' page", width: 120 }),
      note("Someone who can read this Wi-Fi can copy a phone's key. Use a network with a password, and unpair any phone in doubt."),
    ]);
  },
};

// The kiosk's Wi-Fi. Changing it cuts this phone off, so the page says beforehand how to follow.

import {
  button,
  buttons,
  confirm,
  empty,
  field,
  fill,
  form,
  get,
  h,
  list,
  memory,
  note,
  pause,
  request,
  row as kitRow,
  section,
  select,
  sheet,
  textInput,
  toast,
} from "../../kit/index.js";

/**
 * @typedef {{name: string, security: string}} Nearby
 * @typedef {{state: string, country: ?string, network: ?string, hotspot_name: string, hotspot_password: string,
 *   code_on_wall: boolean, trouble: ?string, file_trouble: ?string, nearby: Nearby[]}} Status
 * @typedef {{status: Status, in_words: string, host_name: string, countries: Record<string, string>}} Wifi
 * @typedef {{to: string, address: string, password?: string}} Move
 */

// The kit has no types, so tsc would take every part of a row to be required.
const row = /** @type {(parts: object) => HTMLElement} */ (kitRow);

const LOOK_EVERY = 1500;
const HOTSPOT_ADDRESS = "10.42.0.1";
const NO_INTERNET = "The hotspot has no internet. If the phone says so, tap to stay connected, or turn off mobile data.";
/** @type {Record<string, string>} */
const SECURITY = { open: "No password", other: "Needs a user name, so the kiosk cannot join it" };

/** @param {string} host */
const withPort = (host) => (host.includes(":") || !location.port ? host : `${host}:${location.port}`);

/**
 * A browser keeps a token for one address only, so it is carried over, after a # that is never sent.
 * @param {string} typed
 */
function follow(typed) {
  const host = typed.trim().replace(/^http:\/\//i, "").replace(/\/.*/, "");
  if (!/^(\d+(\.\d+){3}|[\w-]+\.local)(:\d+)?$/i.test(host)) {
    toast("Type the address as the wall shows it, such as 192.168.1.20:8080.", { refused: true });
    return;
  }
  // In a new tab, since this page cannot be loaded again if the address is not found.
  open(`http://${withPort(host)}/pair#token=${memory.get("token")}`, "_blank", "noopener");
}

/** @param {Record<string, string>} body */
async function ask(body) {
  try {
    await request("POST", "/api/wifi", body);
    return true;
  } catch (failure) {
    toast(/** @type {Error} */ (failure).message, { refused: true });
    return false;
  }
}

/**
 * @param {Move} move
 * @param {Status} status
 */
function moving({ to, address, password }, status) {
  const typed = textInput({ value: withPort(address), autocapitalize: "none", inputmode: "url" });
  const fallBack = status.state === "venue" ? status.network : status.hotspot_name;
  return h(
    ".stack",
    h(
      ".panel.attention.stack",
      h("p", h("b", `The kiosk is moving to “${to}”.`), " Keep this page open."),
      h("p", `1. Put this phone on “${to}”`, password ? [", with the password ", h("b", password)] : "", "."),
      h("p", "2. When the wall says that the kiosk is there, follow it. The phone stays paired."),
    ),
    form(() => follow(typed.value), "Follow the kiosk", field("Its address", typed, "If this one is not found, type the one on the wall.")),
    note(password ? NO_INTERNET : `If it cannot join, the wall says why. Put this phone back on “${fallBack}” to try again.`),
  );
}

/**
 * @param {Wifi} wifi
 * @param {(move: Move) => void} moved
 * @param {Nearby} [network]
 */
function join(wifi, moved, network) {
  const name = textInput({ value: network?.name, required: true, autocapitalize: "none", autofocus: !network });
  const password = textInput({ "data-draft": "no", autocapitalize: "none", autofocus: Boolean(network) });
  return sheet("Join a network", (/** @type {() => void} */ close) => {
    const submit = async () => {
      if (!(await ask({ do: "join", name: name.value, password: password.value }))) return;
      close();
      moved({ to: name.value, address: wifi.host_name });
    };
    const warning = "Every phone loses the kiosk until it is on this network too. The clock runs on.";
    return form(submit, "Join", field("Name", name), network?.security !== "open" && field("Password", password), note(warning));
  });
}

/**
 * @param {Wifi} wifi
 * @param {(move: Move) => void} moved
 */
function venue(wifi, moved) {
  const { status } = wifi;
  const retry = async () => (await ask({ do: "retry" })) && moved({ to: status.network ?? "", address: wifi.host_name });
  const choice = (/** @type {Nearby} */ each) =>
    row({ title: each.name, about: SECURITY[each.security], onclick: each.security === "other" ? undefined : () => join(wifi, moved, each) });
  return section(
    "Join the venue's Wi-Fi",
    status.network && status.state !== "venue" && button(`Try “${status.network}” again`, retry),
    list(status.nearby.map(choice), row({ title: "Another network…", onclick: () => join(wifi, moved) })),
    note("This is optional: a night runs as well on the hotspot. A guest network that keeps phones apart, or has a sign-in page, will not do."),
  );
}

/**
 * @param {Status} status
 * @param {(move: Move) => void} moved
 */
function hotspot(status, moved) {
  const use = async () => {
    const about = "Every phone loses the kiosk until it is on the hotspot too. The venue's password is forgotten.";
    if (!(await confirm("Use the hotspot?", "Use it", about)) || !(await ask({ do: "hotspot" }))) return;
    if (status.state !== "hotspot") moved({ to: status.hotspot_name, address: HOTSPOT_ADDRESS, password: status.hotspot_password });
  };
  const renew = async () => {
    const about = "Every phone on the hotspot is cut off, this one too. The kiosk's menu shows the new one, under More, Wi-Fi.";
    if (await confirm("Make a new password?", "Make one", about, { danger: true })) await ask({ do: "new_password" });
  };
  const toggle = button(status.code_on_wall ? "Hide" : "Show", () => ask({ do: status.code_on_wall ? "hide_code" : "show_code" }), "small");
  return section(
    "The hotspot",
    list(
      row({ title: status.hotspot_name, about: `Password: ${status.hotspot_password}` }),
      row({ title: "Its code on the wall", about: status.code_on_wall ? "Anyone who sees it can join" : "Hidden", action: toggle }),
    ),
    buttons(button("New password", renew), (status.state !== "hotspot" || status.network) && button("Use the hotspot", use)),
    note(NO_INTERNET),
  );
}

/** @param {Wifi} wifi */
function country({ status, countries }) {
  const names = Object.entries(countries).sort(([, one], [, other]) => one.localeCompare(other));
  const input = select(status.country ? names : [["", "Choose…"], ...names], status.country ?? "");
  input.addEventListener("change", () => ask({ do: "country", country: input.value }));
  return field("Country", input, "It decides which channels the Wi-Fi may use.");
}

/**
 * @param {Wifi} wifi
 * @param {(move: Move) => void} moved
 */
function settled(wifi, moved) {
  const { status } = wifi;
  if (!status) return empty("This kiosk does not look after its own Wi-Fi. Set it where the system does.");
  return [
    [status.file_trouble, status.trouble].map((trouble) => trouble && h("p.panel.trouble", trouble)),
    h("p.panel", { role: "status" }, wifi.in_words),
    status.country && [venue(wifi, moved), hotspot(status, moved)],
    country(wifi),
  ];
}

function draw() {
  const element = h(".stack");
  let drawn = "";
  /** @type {Wifi} */
  let wifi;
  // The kiosk answers for a moment before it moves. Only after that can its answer be news.
  let moveIs = "over";

  /** @param {Move} move */
  function moved(move) {
    moveIs = "asked";
    drawn = "";
    fill(element, moving(move, wifi.status));
    scrollTo(0, 0);
  }

  async function look() {
    const before = `${wifi?.in_words} ${wifi?.status?.trouble}`;
    try {
      wifi = await get("/api/wifi");
    } catch (failure) {
      if (moveIs !== "over") moveIs = "under way";
      else if (!drawn) fill(element, empty(/** @type {Error} */ (failure).message));
      return;
    }
    if (moveIs !== "over" && wifi.status?.state === "joining") moveIs = "under way";
    else if (moveIs === "under way" || `${wifi.in_words} ${wifi.status?.trouble}` !== before) moveIs = "over";
    if (moveIs !== "over" || drawn === JSON.stringify(wifi)) return;
    drawn = JSON.stringify(wifi);
    fill(element, settled(wifi, moved));
  }

  (async () => {
    do {
      await look();
      await pause(LOOK_EVERY);
    } while (element.isConnected);
  })();
  return element;
}

export default { draw };

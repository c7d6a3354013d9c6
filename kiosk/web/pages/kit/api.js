// Requests to the kiosk, with this phone's token. The token travels only in a header.

import { memory } from "./dom.js";

const LONGEST_WAIT = 8000;

/** An answer that was not a success. With status 0, no answer came. */
export class Failure extends Error {
  constructor(status, answer) {
    super(answer.error);
    this.status = status;
    this.answer = answer;
  }
}

export function authorisation() {
  const token = memory.get("token");
  return token ? { Authorization: `Bearer ${token}` } : {};
}

/** The Response, or a Failure. A Blob is sent as it is, and any other body as JSON. */
export async function request(method, path, body, { wait = LONGEST_WAIT } = {}) {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), wait);
  const json = body !== undefined && !(body instanceof Blob);
  let response;
  try {
    response = await fetch(path, {
      method,
      headers: Object.assign(json ? { "Content-Type": "application/json" } : {}, authorisation()),
      body: json ? JSON.stringify(body) : body,
      signal: stop.signal,
    });
    // Read to the end while the timer runs, since Wi-Fi can fail half way through an answer.
    await response.clone().arrayBuffer();
  } catch (error) {
    throw new Failure(0, { error: "The kiosk did not answer. Check the Wi-Fi." });
  } finally {
    clearTimeout(timer);
  }
  if (response.ok) return response;
  if (response.status === 401) dispatchEvent(new Event("unpaired"));
  const answer = await response.json().catch(() => ({ error: `The kiosk answered ${response.status}.` }));
  throw new Failure(response.status, answer);
}

export function withQuery(path, query = {}) {
  const text = String(new URLSearchParams(query));
  return text ? `${path}?${text}` : path;
}

export const get = async (path, query) => (await request("GET", withQuery(path, query))).json();
export const post = async (path, body, options) => (await request("POST", path, body, options)).json();
export const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));

/** A link cannot carry the token, so the file is fetched and then handed to the browser. */
export async function download(path, name) {
  const response = await request("GET", path, undefined, { wait: 120000 });
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await response.blob());
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

/** This phone's {name, role, table}, once it is known to hold the role. Otherwise it is sent off to pair. */
export async function paired(role) {
  const leave = () => {
    location.replace(`/pair?role=${role}`);
    return new Promise(() => {});
  };
  if (!memory.get("token")) return leave();
  addEventListener("unpaired", leave);
  for (;;) {
    try {
      const me = await get("/api/pairing");
      return me.state === "paired" && [role, "director"].includes(me.role) ? me : leave();
    } catch (failure) {
      await pause(1500);
    }
  }
}

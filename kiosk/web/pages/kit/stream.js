// The stream of updates. It notices silence, lets go while the page is hidden, and comes back by itself.
// It is read with fetch, because an EventSource can neither send a token nor be told that it has gone quiet.

import { authorisation } from "./api.js";

const SILENCE = 12000;
const RETRIES = [300, 1000, 2000, 3000];

export function openStream(path, onUpdate, onLost) {
  let connection = null;
  let timer = null;
  let failures = 0;

  function after(milliseconds, action) {
    clearTimeout(timer);
    timer = setTimeout(action, milliseconds);
  }

  function drop() {
    clearTimeout(timer);
    if (connection) connection.abort();
    connection = null;
    onLost();
  }

  function retry() {
    drop();
    // Not all at once: a whole room comes back together when the kiosk restarts.
    after(RETRIES[Math.min(failures++, RETRIES.length - 1)] * (0.5 + Math.random()), connect);
  }

  async function read(own) {
    const response = await fetch(path, { headers: authorisation(), signal: own.signal });
    const reader = response.body.getReader();
    const decoder = new TextDecoder();
    let unread = "";
    while (response.ok) {
      const { value, done } = await reader.read();
      if (done || connection !== own) return;
      const events = (unread + decoder.decode(value, { stream: true })).split("\n\n");
      unread = events.pop();
      failures = 0;
      after(SILENCE, retry);
      events.forEach((event) => onUpdate(JSON.parse(event.slice("data: ".length))));
    }
  }

  function connect() {
    if (document.hidden) return;
    const own = (connection = new AbortController());
    const ended = () => connection === own && retry();
    after(SILENCE / 2, retry);
    read(own).then(ended, ended);
  }

  function startAgain() {
    drop();
    connect();
  }

  document.addEventListener("visibilitychange", startAgain);
  addEventListener("online", startAgain);
  addEventListener("offline", retry);
  addEventListener("pageshow", (event) => event.persisted && startAgain());
  connect();
  return drop;
}

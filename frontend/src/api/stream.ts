import { PREFIX } from "./client";
import type { Event } from "./types";

export type Link = "connecting" | "open" | "lost" | "ended" | "gone";

const TRIAL_ENDED = 1000;
const NO_SUCH_TRIAL = 4404;
const FIRST_DELAY_MS = 400;
const LONGEST_DELAY_MS = 8_000;
/** The server sends a heartbeat every 5 s, so a socket this quiet is dead even if it looks open. */
const SILENCE_MS = 30_000;

interface Watcher {
  onEvent: (event: Event) => void;
  onLink: (link: Link) => void;
}

/** Follows a trial from `after`, and reconnects with backoff from the last event. Returns a function that stops. */
export function follow(id: string, after: number, { onEvent, onLink }: Watcher): () => void {
  let socket: WebSocket;
  let timer: ReturnType<typeof setTimeout>;
  let failures = 0;
  let listening: AbortController;

  function hangUp() {
    clearTimeout(timer);
    listening.abort();
    socket.close();
  }

  function retry() {
    hangUp();
    onLink("lost");
    const delay = Math.min(LONGEST_DELAY_MS, FIRST_DELAY_MS * 2 ** failures++);
    timer = setTimeout(connect, delay * (0.75 + Math.random() / 4));
  }

  function expectFrame() {
    clearTimeout(timer);
    timer = setTimeout(retry, SILENCE_MS);
  }

  function onMessage(message: MessageEvent<string>) {
    const event = JSON.parse(message.data) as Event;
    failures = 0;
    after = event.seq ?? after;
    expectFrame();
    onEvent(event);
  }

  function onClose({ code }: CloseEvent) {
    if (code !== TRIAL_ENDED && code !== NO_SUCH_TRIAL) return retry();
    hangUp();
    onLink(code === TRIAL_ENDED ? "ended" : "gone");
  }

  function connect() {
    const origin = location.origin.replace(/^http/, "ws");
    socket = new WebSocket(`${origin}${PREFIX}/${encodeURIComponent(id)}/stream?after=${after}`);
    listening = new AbortController();
    const { signal } = listening;
    socket.addEventListener("open", () => onLink("open"), { signal });
    socket.addEventListener("message", onMessage, { signal });
    socket.addEventListener("close", onClose, { signal });
    expectFrame();
  }

  connect();
  return hangUp;
}

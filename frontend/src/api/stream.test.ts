import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { follow, type Link } from "./stream";

let sockets: FakeSocket[];
let links: Link[];
let stop: () => void;

class FakeSocket extends EventTarget {
  constructor(readonly url: string) {
    super();
    sockets.push(this);
  }
  close() {
    this.end(1005);
  }
  end(code: number) {
    this.dispatchEvent(Object.assign(new Event("close"), { code }));
  }
  say(seq: number | null) {
    this.dispatchEvent(new MessageEvent("message", { data: JSON.stringify({ seq }) }));
  }
}

const latest = () => sockets.at(-1)!;

function delayAfterDrop() {
  const dropped = Date.now();
  latest().end(1006);
  vi.advanceTimersToNextTimer();
  return Date.now() - dropped;
}

beforeEach(() => {
  [sockets, links] = [[], []];
  vi.useFakeTimers();
  vi.spyOn(Math, "random").mockReturnValue(1);
  vi.stubGlobal("WebSocket", FakeSocket);
  vi.stubGlobal("location", { origin: "https://court.example" });
  stop = follow("t", 0, { onEvent: () => {}, onLink: (link) => links.push(link) });
});

afterEach(() => vi.clearAllTimers());

test("reconnects from the last stored event", () => {
  latest().say(7);
  latest().say(null);
  delayAfterDrop();
  expect(latest().url).toBe("wss://court.example/api/verdict/t/stream?after=7");
});

test("backs off to a limit, and starts over once a frame comes", () => {
  expect(Array.from({ length: 7 }, delayAfterDrop)).toEqual([400, 800, 1_600, 3_200, 6_400, 8_000, 8_000]);
  latest().say(1);
  expect(delayAfterDrop()).toBe(400);
});

test("keeps a socket with heartbeats, and gives up a silent one", () => {
  for (let beat = 0; beat < 20; beat++) {
    vi.advanceTimersByTime(5_000);
    latest().say(null);
  }
  expect(sockets).toHaveLength(1);
  vi.advanceTimersByTime(31_000);
  expect([sockets.length, links]).toEqual([2, ["lost"]]);
});

test.each([
  [1000, "ended"],
  [4404, "gone"],
])("close code %i is final", (code, link) => {
  latest().end(code);
  expect([vi.getTimerCount(), links]).toEqual([0, [link]]);
});

test("stopping cancels a reconnection", () => {
  latest().end(1006);
  stop();
  expect(vi.getTimerCount()).toBe(0);
});

import { create } from "zustand";
import { api, ok } from "@/api/client";
import { MAX_FILE_BYTES, MAX_FILES } from "@/api/generated/limits";
import type { Schemas } from "@/api/types";

type Uploaded = Schemas["Uploaded"];

/** How many of a scan's pages have been read. */
interface Progress {
  done: number;
  total: number;
}

/** A file that is being read, was read, or was refused. */
export interface Upload {
  key: number;
  name: string;
  progress?: Progress;
  read?: Uploaded;
  refusal?: string;
  /** The numbers of the withheld passages that the user lets in. */
  admitted?: number[];
}

export interface Uploads {
  files: Upload[];
  add: (files: File[]) => void;
  /** Stops its reading, or erases it from the server. */
  remove: (key: number) => void;
  admit: (key: number, numbers: number[]) => void;
  replace: (read: Uploaded[]) => void;
  /** Lists files that the user must add before the form is sent. */
  askFor: (names: string[]) => void;
}

/** The server sends each event as one line. */
async function* eventsOf(stream: ReadableStream<BufferSource>) {
  const reader = stream.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (;;) {
    const { value } = await reader.read().catch(() => ({ value: undefined }));
    if (value === undefined) return;
    const [first, ...lines] = value.split("\n");
    lines.unshift(rest + first);
    rest = lines.pop() ?? "";
    for (const line of lines) {
      if (line.startsWith("data:")) yield JSON.parse(line.slice(5)) as Progress | Uploaded | { detail: string };
    }
  }
}

async function send(file: File, others: Upload[], signal: AbortSignal, onProgress: (progress: Progress) => void) {
  if (file.size > MAX_FILE_BYTES) throw new Error(`A file may be at most ${MAX_FILE_BYTES / 2 ** 20} MB.`);
  if (others.filter((other) => !other.refusal).length >= MAX_FILES) {
    throw new Error(`A trial takes at most ${MAX_FILES} files.`);
  }
  const form = new FormData();
  form.set("file", file);
  const stream = await ok(
    api.POST("/exhibits", {
      body: { file: file.name },
      bodySerializer: () => form,
      headers: { Accept: "text/event-stream" },
      parseAs: "stream",
      signal,
    }),
  );
  for await (const event of stream ? eventsOf(stream) : []) {
    if ("detail" in event) throw new Error(event.detail);
    if ("exhibit_id" in event) return event;
    onProgress(event);
  }
  throw new Error("The connection to Verdict's server ended before the file was read. Add it again.");
}

export const erase = (id: string) => ok(api.DELETE("/exhibits/{exhibit_id}", { params: { path: { exhibit_id: id } } }));

/** The documents of one form. */
export function createUploads(lost: string[] = []) {
  let keys = 0;
  const readings = new Map<number, AbortController>();
  const wanted = (names: string[], refusal: string) => names.map((name) => ({ key: keys++, name, refusal }));
  const store = create<Uploads>((set, get) => {
    const change = (key: number, parts: Partial<Upload>) =>
      set({ files: get().files.map((file) => (file.key === key ? { ...file, ...parts } : file)) });
    return {
      files: wanted(lost, "The page was reloaded. Add this file again."),
      add(files) {
        for (const file of files) {
          const key = keys++;
          const reading = new AbortController();
          send(file, get().files, reading.signal, (progress) => change(key, { progress })).then(
            (read) => change(key, { read }),
            (error: Error) => change(key, { refusal: error.message }),
          );
          const others = get().files.filter((other) => !(other.refusal && other.name === file.name));
          set({ files: [...others, { key, name: file.name }] });
          readings.set(key, reading);
        }
      },
      remove(key) {
        const read = get().files.find((file) => file.key === key)?.read;
        // If this fails, the upload is listed under History until it expires.
        if (read) erase(read.exhibit_id).catch(() => undefined);
        set({ files: get().files.filter((file) => file.key !== key) });
      },
      admit: (key, admitted) => change(key, { admitted }),
      replace: (all) => set({ files: all.map((read) => ({ key: keys++, name: read.name, read })) }),
      askFor: (names) => set({ files: wanted(names, "Add this file again.") }),
    };
  });
  // However a file leaves the form, nobody waits for its reading any more.
  store.subscribe(({ files }) => {
    for (const [key, reading] of readings) {
      if (files.some((file) => file.key === key)) continue;
      reading.abort();
      readings.delete(key);
    }
  });
  return store;
}

/** The earlier file with the same text, if any. The court enters the two as one exhibit. */
export const originalOf = (file: Upload, files: Upload[]) =>
  file.read && files.slice(0, files.indexOf(file)).find(({ read }) => read?.fingerprint === file.read?.fingerprint);

/** A request's fields for the files that have been read so far. */
export function readSoFar(files: Upload[]) {
  const done = files.flatMap(({ read, admitted = [] }) => (read ? [[read.exhibit_id, admitted] as const] : []));
  return {
    exhibit_ids: done.map(([id]) => id),
    admit: Object.fromEntries(done.filter(([, numbers]) => numbers.length)),
  };
}

/** Throws unless every file was read, so that no trial starts without a document that the user meant it to have. */
export function evidenceOf(files: Upload[]) {
  for (const { name, read, refusal } of files) {
    if (refusal) throw new Error(`${name} was not read. Add it again, or remove it to go on without it.`);
    if (!read) throw new Error(`${name} is still being read. Try again in a moment.`);
  }
  return readSoFar(files);
}

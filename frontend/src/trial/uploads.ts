import { create } from "zustand";
import { api, ApiError, ok } from "@/api/client";
import { MAX_FILE_BYTES, MAX_FILES } from "@/api/generated/limits";
import type { Schemas } from "@/api/types";
import { keep, recall } from "@/ui/kept";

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
  /** On the server. With it, `restore` fetches `read`. */
  id?: string;
  /** An earlier trial uses it, so taking it out of the form does not erase it. */
  filed?: boolean;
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
  replace: (files: Omit<Upload, "key">[]) => void;
  /** Fetches what was read in the files of which only the id is known. */
  restore: () => void;
  /** Sends the files' ids. Throws unless every file was read, so that no trial starts without one of them. */
  file: <Reply>(send: (evidence: ReturnType<typeof readSoFar>) => Promise<Reply>) => Promise<Reply>;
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

const GONE = "This file is no longer on the server. Add it again.";
const CUT_SHORT = "The page was reloaded before this file was read. Add it again.";

/** The documents of one form. Their ids are kept under `form`, so that they outlive a reload. */
export function createUploads(form: string) {
  let keys = 0;
  const slot = `${form}/files`;
  const readings = new Map<number, AbortController>();
  const keyed = (files: Omit<Upload, "key">[]) => files.map((file) => ({ ...file, key: keys++ }));
  const store = create<Uploads>((set, get) => {
    const change = (key: number, parts: Partial<Upload>) =>
      set({ files: get().files.map((file) => (file.key === key ? { ...file, ...parts } : file)) });
    return {
      files: keyed(recall(slot) ?? []),
      add(files) {
        for (const file of files) {
          const key = keys++;
          const reading = new AbortController();
          send(file, get().files, reading.signal, (progress) => change(key, { progress })).then(
            (read) => change(key, { read, id: read.exhibit_id }),
            (error: Error) => change(key, { refusal: error.message }),
          );
          const others = get().files.filter((other) => !(other.refusal && other.name === file.name));
          set({ files: [...others, { key, name: file.name }] });
          readings.set(key, reading);
        }
      },
      remove(key) {
        const { id, filed, refusal } = get().files.find((file) => file.key === key) ?? {};
        // If this fails, the upload is listed under History until it expires.
        if (id && !filed && !refusal) erase(id).catch(() => undefined);
        set({ files: get().files.filter((file) => file.key !== key) });
      },
      admit: (key, admitted) => change(key, { admitted }),
      replace: (files) => set({ files: keyed(files) }),
      restore() {
        for (const { key, id, read } of get().files) {
          if (!id || read) continue;
          ok(api.GET("/exhibits/{exhibit_id}", { params: { path: { exhibit_id: id } } })).then(
            (found) => change(key, { read: found, refusal: undefined }),
            (error: ApiError) => change(key, { refusal: error.status === 404 ? GONE : error.message }),
          );
        }
      },
      async file(sendEvidence) {
        const { files } = get();
        for (const { name, read, refusal } of files) {
          if (refusal) throw new Error(`${name} was not read. Add it again, or remove it to go on without it.`);
          if (!read) throw new Error(`${name} is still being read. Try again in a moment.`);
        }
        try {
          return await sendEvidence(readSoFar(files));
        } catch (error) {
          // The server knows an erased file only by its id.
          const erased = files.find(({ id }) => error instanceof ApiError && id && error.message.includes(id));
          if (!erased) throw error;
          change(erased.key, { read: undefined, id: undefined, refusal: GONE });
          throw new Error(`${erased.name} is no longer on the server. Add it again, or remove it.`);
        }
      },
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
  store.subscribe(({ files }) => {
    const kept = files.map(({ name, id, filed, admitted, refusal = CUT_SHORT }) =>
      id ? { name, id, filed, admitted } : { name, refusal },
    );
    keep(slot, kept.length ? kept : undefined);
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

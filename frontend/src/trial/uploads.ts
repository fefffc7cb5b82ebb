import { create } from "zustand";
import { api, ok } from "@/api/client";
import { MAX_FILE_BYTES, MAX_FILES } from "@/api/generated/limits";
import type { Schemas } from "@/api/types";

/** A file that is being read, was read, or was refused. */
export interface Upload {
  key: number;
  name: string;
  read?: Schemas["Uploaded"];
  refusal?: string;
}

export interface Uploads {
  files: Upload[];
  add: (files: File[]) => void;
  remove: (key: number) => void;
  replace: (read: Schemas["Uploaded"][]) => void;
  /** Lists files that the user must add before the form is sent. */
  askFor: (names: string[]) => void;
}

async function send(file: File, others: Upload[]) {
  if (file.size > MAX_FILE_BYTES) throw new Error(`A file may be at most ${MAX_FILE_BYTES / 2 ** 20} MB.`);
  if (others.filter((other) => !other.refusal).length >= MAX_FILES) {
    throw new Error(`A trial takes at most ${MAX_FILES} files.`);
  }
  const form = new FormData();
  form.set("file", file);
  return ok(api.POST("/exhibits", { body: { file: file.name }, bodySerializer: () => form }));
}

/** The documents of one form. */
export function createUploads(lost: string[] = []) {
  let keys = 0;
  const wanted = (names: string[], refusal: string) => names.map((name) => ({ key: keys++, name, refusal }));
  return create<Uploads>((set, get) => ({
    files: wanted(lost, "The page was reloaded. Add this file again."),
    add(files) {
      for (const file of files) {
        const key = keys++;
        const settle = (outcome: Partial<Upload>) =>
          set({ files: get().files.map((other) => (other.key === key ? { ...other, ...outcome } : other)) });
        send(file, get().files).then(
          (read) => settle({ read }),
          (error: Error) => settle({ refusal: error.message }),
        );
        const others = get().files.filter((other) => !(other.refusal && other.name === file.name));
        set({ files: [...others, { key, name: file.name }] });
      }
    },
    remove: (key) => set({ files: get().files.filter((file) => file.key !== key) }),
    replace: (all) => set({ files: all.map((read) => ({ key: keys++, name: read.name, read })) }),
    askFor: (names) => set({ files: wanted(names, "Add this file again.") }),
  }));
}

/** The earlier file with the same text, if any. The court enters the two as one exhibit. */
export function originalOf(file: Upload, files: Upload[]) {
  const own = file.read?.passages;
  const same = (other?: Schemas["Excerpt"][]) =>
    own && other?.length === own.length && other.every(({ text }, index) => text === own[index]?.text);
  return files.slice(0, files.indexOf(file)).find((earlier) => same(earlier.read?.passages));
}

/** Throws unless every file was read, so that no trial starts without a document that the user meant it to have. */
export function exhibitIds(files: Upload[]): string[] {
  return files.map(({ name, read, refusal }) => {
    if (refusal) throw new Error(`${name} was not read. Add it again, or remove it to go on without it.`);
    if (!read) throw new Error(`${name} is still being read. Try again in a moment.`);
    return read.exhibit_id;
  });
}

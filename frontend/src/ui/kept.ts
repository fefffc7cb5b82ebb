import { create } from "zustand";
import { createJSONStorage, persist } from "zustand/middleware";

let forgotten = false;

/** Lasts as long as the tab, and no longer than its owner is signed in. */
export const tabStorage = <Value>() =>
  createJSONStorage<Value>(() => ({
    getItem: (name) => sessionStorage.getItem(name),
    setItem: (name, value) => void (forgotten || sessionStorage.setItem(name, value)),
    removeItem: (name) => sessionStorage.removeItem(name),
  }));

/** For a page that is about to reload. A reply that is still on its way can store nothing afterwards. */
export function forgetEverything() {
  forgotten = true;
  sessionStorage.clear();
}

/** What was typed and not yet sent. A name that belongs to a trial starts with its id. */
const useAllKept = create(persist<Record<string, unknown>>(() => ({}), { name: "kept", storage: tabStorage() }));

export const recall = <Value>(name: string) => useAllKept.getState()[name] as Value | undefined;

export const keep = (name: string, value: unknown) => useAllKept.setState({ [name]: value });

export function dropKept(prefix: string) {
  const others = Object.entries(useAllKept.getState()).filter(([name]) => !name.startsWith(prefix));
  useAllKept.setState(Object.fromEntries(others), true);
}

/** As `useState`, but it outlives another view, Back and a reload. Setting `undefined` returns to `initial`. */
export function useKept<Value>(name: string, initial: Value) {
  const value = useAllKept((all) => all[name] as Value | undefined);
  return [value ?? initial, (next: Value | undefined) => keep(name, next)] as const;
}

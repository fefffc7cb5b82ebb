export const count = (value: number) => Math.round(value).toLocaleString("en");

/** Rounding never turns a doubt into a certainty: 0.996 is 99%. */
export function percent(share: number) {
  const whole = Math.round(share * 100);
  return `${share > 0 && share < 1 ? Math.min(99, Math.max(1, whole)) : whole}%`;
}

export const plural = (amount: number, one: string, many = `${one}s`) =>
  `${count(amount)} ${amount === 1 ? one : many}`;

/** `insufficient_evidence` as "Insufficient evidence". */
export const label = (name: string) => name.charAt(0).toUpperCase() + name.slice(1).replaceAll("_", " ");

export const dollars = (amount: number) => `$${amount.toFixed(amount > 0 && amount < 1 ? 4 : 2)}`;

export function bytes(size: number) {
  if (size < 1e6) return `${count(Math.ceil(size / 1e3))} kB`;
  return size >= 1e9 ? `${(size / 1e9).toFixed(1)} GB` : `${count(size / 1e6)} MB`;
}

export function duration(seconds: number) {
  const whole = Math.max(0, Math.round(seconds));
  if (whole < 60) return `${whole} s`;
  const minutes = Math.floor(whole / 60);
  return minutes < 60 ? `${minutes} min ${whole % 60} s` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** For a forecast, which is not good to the second. */
export function roughly(seconds: number) {
  if (seconds < 60) return "under a minute";
  const minutes = Math.round(seconds / 60);
  return `about ${minutes < 60 ? `${minutes} min` : duration(minutes * 60)}`;
}

/** In UTC, as the reports give it, so that no two readers are told different days. */
export const day = (iso: string) => new Date(iso).toLocaleDateString("en-GB", { dateStyle: "medium", timeZone: "UTC" });

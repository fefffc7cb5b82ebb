import { ok, PREFIX } from "./client";

/** Saves a route's bytes as they are. A plain link would show a refusal as a page of JSON. */
export async function download(path: string) {
  const { blob, name } = await ok(
    fetch(PREFIX + path).then(async (response) => {
      if (response.status !== 200) return { response, error: await response.json().catch(() => undefined) };
      const disposition = response.headers.get("content-disposition") ?? "";
      const escaped = /filename\*=UTF-8''([^;]+)/.exec(disposition)?.[1];
      const given = escaped ? decodeURIComponent(escaped) : /filename="([^"]+)"/.exec(disposition)?.[1];
      return { response, data: { blob: await response.blob(), name: given ?? "verdict.json" } };
    }),
  );
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

import type { ReactNode } from "react";

export function Page({ title, note, children }: { title: string; note?: ReactNode; children?: ReactNode }) {
  return (
    <div className="space-y-6">
      <title>{`${title} · Verdict`}</title>
      <header className="pb-2">
        <h1 className="text-4xl sm:text-5xl">{title}</h1>
        {note && <p className="mt-2 max-w-2xl text-soft">{note}</p>}
      </header>
      {children}
    </div>
  );
}

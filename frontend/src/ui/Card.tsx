import { useId, type ReactNode } from "react";

interface Props {
  title: ReactNode;
  /** One line on what the card shows. */
  note?: ReactNode;
  action?: ReactNode;
  level?: 2 | 3;
  children?: ReactNode;
}

export function Card({ title, note, action, level = 2, children }: Props) {
  const Heading = `h${level}` as const;
  return (
    <section className="card space-y-5">
      <header className="flex flex-wrap items-start justify-between gap-x-4 gap-y-2">
        <div className="min-w-0 flex-1 basis-48">
          <Heading className="text-2xl">{title}</Heading>
          {note && <p className="aside mt-1">{note}</p>}
        </div>
        {action}
      </header>
      {children}
    </section>
  );
}

/** A labelled part of a card. */
export function Part({ title, children }: { title: string; children: ReactNode }) {
  const id = useId();
  return (
    <div role="group" aria-labelledby={id} className="min-w-0 space-y-2">
      <p id={id} className="eyebrow">
        {title}
      </p>
      {children}
    </div>
  );
}

export function Figure({ name, value, note }: { name: string; value: ReactNode; note?: ReactNode }) {
  return (
    <div className="min-w-0">
      <dt className="eyebrow">{name}</dt>
      <dd className="mt-1 font-serif text-3xl leading-tight font-semibold lining-nums">{value}</dd>
      {note && <dd className="text-xs text-soft">{note}</dd>}
    </div>
  );
}

import { CircleAlert, Info, LoaderCircle, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { TONES, type Tone } from "./tone";

interface Props {
  tone?: Tone;
  icon?: LucideIcon;
  role?: "alert" | "status";
  children: ReactNode;
}

export function Notice({ tone = "brass", icon: Icon = Info, role, children }: Props) {
  return (
    <div role={role} className={`flex gap-2.5 rounded-lg bg-current/7 px-3.5 py-2.5 text-sm ${TONES[tone]}`}>
      <Icon className="mt-0.5" />
      <div className="min-w-0 flex-1 text-ink">{children}</div>
    </div>
  );
}

export function Refusal({ error }: { error?: Error }) {
  return (
    error && (
      <Notice role="alert" tone="against" icon={CircleAlert}>
        {error.message}
      </Notice>
    )
  );
}

export function Working({ children }: { children: ReactNode }) {
  return (
    <p role="status" className="aside flex items-center gap-2">
      <LoaderCircle className="animate-spin" />
      {children}
    </p>
  );
}

/** Stands in for data that has not come: the reason, or a sign that it is on its way. */
export const Pending = ({ error }: { error?: Error }) =>
  error ? <Refusal error={error} /> : <Working>Loading</Working>;

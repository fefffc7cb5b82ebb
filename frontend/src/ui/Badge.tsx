import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { TONES, type Tone } from "./tone";

export interface Look {
  text: string;
  tone: Tone;
  icon: LucideIcon;
}

export function Badge({ text, tone, icon: Icon }: Omit<Look, "text"> & { text: ReactNode }) {
  return (
    <span
      className={`inline-flex items-center gap-1 rounded-full bg-current/8 px-2 py-0.5 font-sans text-xs font-medium whitespace-nowrap ${TONES[tone]}`}
    >
      <Icon className="size-3.5" />
      {text}
    </span>
  );
}

import { EyeOff, KeyRound } from "lucide-react";
import { useState } from "react";
import type { Schemas } from "@/api/types";
import { Button } from "@/ui/Button";
import { count } from "@/ui/format";

const AT_FIRST = 5;
const STEP = 50;

interface Props {
  read: Schemas["Uploaded"];
  admitted: number[];
  onAdmit: (numbers: number[]) => void;
}

/** Each passage of an upload that a filter withholds or has changed. */
export function Screened({ read, admitted, onAdmit }: Props) {
  const [most, setMost] = useState(AT_FIRST);
  const cases = [
    ...read.withheld.map((withheld) => ({ ...withheld, masked: false })),
    ...read.masked.map((number) => ({ number, admissible: false, masked: true })),
  ];
  if (cases.length === 0) return null;
  return (
    <div className="mt-2 space-y-2 sm:ms-8">
      {cases.slice(0, most).map(({ number, admissible, masked }, index) => {
        const { locator, text } = read.passages[number - 1] ?? {};
        const isAdmitted = !masked && admitted.includes(number);
        const Icon = masked ? KeyRound : EyeOff;
        return (
          <figure key={index} className="space-y-1.5 rounded-lg bg-well/60 p-3">
            <figcaption className="flex gap-1.5 text-xs text-brass">
              <Icon className="size-4" />
              <span className="min-w-0">
                Passage {number} (<bdi>{locator}</bdi>){" "}
                {masked
                  ? "reaches the court with a credential masked."
                  : isAdmitted
                    ? "is admitted. The court will read it."
                    : admissible
                      ? "seems to address an AI or the court. No model will read it."
                      : "is withheld by a guard that the operator installed."}
              </span>
            </figcaption>
            <blockquote dir="auto">{text}</blockquote>
            {admissible && (
              <label className="flex min-h-6 w-fit items-center gap-2 font-medium">
                <input
                  type="checkbox"
                  className="size-4 accent-brass"
                  checked={isAdmitted}
                  onChange={() =>
                    onAdmit(isAdmitted ? admitted.filter((other) => other !== number) : [...admitted, number])
                  }
                />
                Admit passage {number} as evidence
              </label>
            )}
          </figure>
        );
      })}
      {cases.length > most && (
        <Button onClick={() => setMost(most + STEP)}>Show more ({count(cases.length - most)})</Button>
      )}
    </div>
  );
}

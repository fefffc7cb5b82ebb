import type { Schemas } from "@/api/types";
import { Figure } from "@/ui/Card";

/** As the server worded them. */
export function Figures({ figures }: { figures: Schemas["Figure"][] }) {
  return (
    <dl className="grid grid-cols-2 gap-x-6 gap-y-4 lg:grid-cols-4">
      {figures.map((figure) => (
        <Figure key={figure.name} {...figure} />
      ))}
    </dl>
  );
}

import { Eye, EyeOff } from "lucide-react";
import { useId } from "react";
import type { Schemas } from "@/api/types";
import { Button } from "@/ui/Button";
import { plural } from "@/ui/format";
import { More } from "@/ui/More";

type Paragraph = Schemas["Paragraph"];

interface Props {
  paragraphs: Paragraph[];
  hidden: string[];
  onToggle: (id: string) => void;
}

/** Every text on the link, each once. */
export function Paragraphs({ paragraphs, hidden, onToggle }: Props) {
  const withheld = paragraphs.filter(({ state }) => state === "withheld");
  const others = paragraphs.filter(({ state }) => state !== "withheld");
  return (
    <div className="space-y-6">
      {withheld.length > 0 && (
        <More summary={`Already withheld, and not on the link: ${plural(withheld.length, "text")}`}>
          {withheld.map(({ id, text }) => (
            <p key={id} dir="auto" className="aside">
              {text}
            </p>
          ))}
        </More>
      )}
      {[...new Set(others.map(({ section }) => section))].map((section) => (
        <div key={section}>
          <h3 className="eyebrow">{section}</h3>
          <ul className="divide-y">
            {others
              .filter((paragraph) => paragraph.section === section)
              .map((paragraph) => (
                <Row key={paragraph.id} {...paragraph} chosen={hidden.includes(paragraph.id)} onToggle={onToggle} />
              ))}
          </ul>
        </div>
      ))}
    </div>
  );
}

function Row({ id, text, state, chosen, onToggle }: Paragraph & Pick<Props, "onToggle"> & { chosen: boolean }) {
  const label = useId();
  const gone = state === "hidden";
  return (
    <li className="flex items-center gap-4 py-2">
      <p id={label} dir="auto" className={`min-w-0 flex-1 whitespace-pre-line ${gone ? "text-soft line-through" : ""}`}>
        {text}
      </p>
      <Button
        icon={chosen ? Eye : EyeOff}
        aria-describedby={label}
        title={gone && !chosen ? "It repeats a text that you hid." : undefined}
        onClick={() => onToggle(id)}
      >
        {chosen ? "Show" : gone ? "Keep hidden" : "Hide"}
      </Button>
    </li>
  );
}

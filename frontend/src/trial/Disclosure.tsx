import { Download, Globe, HardDrive, Send, Wrench, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { useDisclosure } from "@/api/hooks";
import { bytes } from "@/ui/format";
import { Refusal } from "@/ui/Notice";

function Line({ icon: Icon, children }: { icon: LucideIcon; children: ReactNode }) {
  return (
    <li className="flex gap-2">
      <Icon className="mt-px size-3.5" />
      <span className="min-w-0">{children}</span>
    </li>
  );
}

interface Props {
  webSearch?: boolean;
  precedents?: boolean;
  /** The page already says what the embedded model costs. */
  costTold?: boolean;
}

/** Who will hear the case, and where its text will go. */
export function Disclosure({ webSearch, precedents, costTold }: Props) {
  const { data, error } = useDisclosure();
  if (!data) return <Refusal error={error} />;
  const download = data.models.reduce((sum, hearer) => sum + (hearer.download_bytes ?? 0), 0);
  return (
    <ul
      aria-label="Where your text goes"
      className="min-w-0 space-y-1 text-xs text-soft [&_b]:font-semibold [&_b]:text-ink"
    >
      {data.models.map(({ model, roles, host }) => (
        <Line key={model} icon={host ? Send : HardDrive}>
          Heard by <b>{model}</b>
          {data.models.length > 1 && ` (${roles.join(", ")})`}.{" "}
          {host ? (
            <>
              The question and passages of your {precedents ? "context, files and earlier trials" : "context and files"}{" "}
              go to <b>{host}</b>.
            </>
          ) : (
            `It runs on Verdict's own server and sends your text nowhere.${costTold ? "" : " A trial takes minutes."}`
          )}
        </Line>
      ))}
      {download > 0 && !costTold && (
        <Line icon={Download}>The first trial downloads the model ({bytes(download)}).</Line>
      )}
      {webSearch && (
        <Line icon={Globe}>
          The question alone goes to <b>{data.search_provider}</b> for the web search.
        </Line>
      )}
      {data.outside_tools.length > 0 && (
        <Line icon={Wrench}>
          What a model asks about the case goes to the operator's tools: <b>{data.outside_tools.join(", ")}</b>.
        </Line>
      )}
      {Object.entries(data.remote_witnesses).map(([name, host]) => (
        <Line key={name} icon={Send}>
          If the {name} witness is called, a claim and its nearest passages go to <b>{host}</b>.
        </Line>
      ))}
    </ul>
  );
}

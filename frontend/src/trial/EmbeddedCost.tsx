import { CircleAlert, HardDrive } from "lucide-react";
import type { ReactNode } from "react";
import type { Schemas } from "@/api/types";
import { bytes, roughly } from "@/ui/format";
import { Notice } from "@/ui/Notice";

/** What the embedded model takes in bytes and minutes, or why this machine cannot run it. */
export function EmbeddedCost({ cost, children }: { cost: Schemas["EmbeddedCost"]; children?: ReactNode }) {
  const { problem, download_bytes: download, seconds } = cost;
  return (
    <Notice tone={problem ? "against" : "brass"} icon={problem ? CircleAlert : HardDrive}>
      <b className="font-semibold">
        {problem
          ? "The embedded model cannot run here."
          : "The embedded model is free and private, but small and slow."}
      </b>
      <p>
        {problem ?? (
          <>
            {download !== 0 && `It is downloaded once${download ? ` (${bytes(download)})` : ""}. `}
            On two cores a trial takes {roughly(seconds)}, and longer with documents.
          </>
        )}
      </p>
      {children}
    </Notice>
  );
}

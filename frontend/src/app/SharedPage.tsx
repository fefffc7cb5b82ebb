import { Eye } from "lucide-react";
import useSWR from "swr";
import { api, ApiError, ok } from "@/api/client";
import { TrialProvider } from "@/trial/context";
import { reduce } from "@/trial/reducer";
import { Badge } from "@/ui/Badge";
import { Pending } from "@/ui/Notice";
import { Courtroom } from "./Courtroom";
import { Missing } from "./Missing";

export function SharedPage({ token, view }: { token: string; view?: string }) {
  const { data: trial, error } = useSWR(["shared", token], async () => {
    const { result } = await ok(api.GET("/shared/{token}", { params: { path: { token } } }));
    return reduce(undefined, { event_type: "report", data: result });
  });
  if (error instanceof ApiError && [202, 404].includes(error.status))
    return <Missing title="Nothing to read here" note={error.message} />;
  if (!trial) return <Pending error={error} />;
  return (
    <TrialProvider trial={trial} shared>
      <Courtroom
        base={`/shared/${token}`}
        view={view}
        lost={false}
        actions={<Badge text="Shared, read only" tone="soft" icon={Eye} />}
      />
    </TrialProvider>
  );
}

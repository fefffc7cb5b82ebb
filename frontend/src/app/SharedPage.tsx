import { Eye, EyeOff } from "lucide-react";
import { useMemo, useState } from "react";
import useSWR from "swr";
import { Router } from "wouter";
import { api, ApiError, ok } from "@/api/client";
import type { Schemas } from "@/api/types";
import { TrialProvider } from "@/trial/context";
import { reduce } from "@/trial/reducer";
import { Badge } from "@/ui/Badge";
import { plural } from "@/ui/format";
import { Pending } from "@/ui/Notice";
import { Courtroom } from "./Courtroom";
import { Missing } from "./Missing";

type Shared = Schemas["Shared"];

export function SharedPage({ token, view }: { token: string; view?: string }) {
  const { data, error } = useSWR(["shared", token], () =>
    ok(api.GET("/shared/{token}", { params: { path: { token } } })),
  );
  if (error instanceof ApiError && [202, 404].includes(error.status))
    return <Missing title="Nothing to read here" note={error.message} />;
  if (!data) return <Pending error={error} />;
  return <Report shared={data} base={`/shared/${token}`} view={view} />;
}

/** The link's own page, inside a dialog. Turning to another view leaves the address as it is. */
export function SharedPreview({ shared }: { shared: Shared }) {
  const [place, go] = useState("/");
  return (
    <Router hook={() => [place, go]}>
      <Report shared={shared} base="" view={place.slice(1) || undefined} />
    </Router>
  );
}

function Report({ shared, base, view }: { shared: Shared; base: string; view?: string }) {
  const trial = useMemo(
    () => reduce(undefined, { event_type: "report", data: shared.result, account: shared.account }),
    [shared],
  );
  if (!trial) return null;
  const badges = (
    <>
      {shared.gaps > 0 && <Badge text={`${plural(shared.gaps, "text")} left out`} tone="brass" icon={EyeOff} />}
      <Badge text="Shared, read only" tone="soft" icon={Eye} />
    </>
  );
  return (
    <TrialProvider trial={trial} shared>
      <Courtroom base={base} view={view} lost={false} actions={badges} />
    </TrialProvider>
  );
}

import { Eraser, Lock } from "lucide-react";
import { useState } from "react";
import useSWR, { mutate } from "swr";
import { api, ok } from "@/api/client";
import { useAction } from "@/api/hooks";
import type { Schemas } from "@/api/types";
import { Button } from "@/ui/Button";
import { Notice, Pending, Refusal } from "@/ui/Notice";
import { Page } from "@/ui/Page";
import { ModelForm } from "./ModelForm";

type Settings = Schemas["ModelSettings"];

const SETTINGS = "settings/model";

async function show(settings: Settings) {
  await Promise.all([mutate(SETTINGS, settings, { revalidate: false }), mutate("disclosure")]);
}

export default function ModelSettings() {
  const { data, error } = useSWR(SETTINGS, () => ok(api.GET("/settings/model")));
  const [forgotten, setForgotten] = useState(0);
  const forget = useAction(async () => {
    await show(await ok(api.DELETE("/settings/model")));
    setForgotten((times) => times + 1);
  });
  return (
    <div className="mx-auto max-w-2xl">
      <Page title="Settings" note="Choose the model that hears new trials. The change takes effect at once.">
        {!data ? (
          <Pending error={error} />
        ) : (
          <>
            <p role="status" aria-label="In use">
              In use: <b className="font-semibold">{data.in_use.map((name) => shown(name, data)).join(", ")}</b>
            </p>
            <Environment {...data} />
            <ModelForm key={forgotten} settings={data} onSaved={show} />
            <Refusal error={forget.error} />
            {data.provider && (
              <Button look="quiet" icon={Eraser} busy={forget.busy} onClick={forget.run}>
                Forget the saved choice and keys
              </Button>
            )}
          </>
        )}
      </Page>
    </div>
  );
}

const shown = (name: string, { embedded }: Settings) =>
  name === "local:auto" ? `the embedded model (${embedded.model})` : name.replace(/^\w+:/, "");

function Environment({ environment, overridden }: Settings) {
  if (environment.length === 0) return null;
  return (
    <Notice icon={Lock}>
      <b className="font-semibold">
        {overridden ? "The server's environment chooses the model." : "The server's environment wins over this page."}
      </b>
      <p>
        It sets {environment.join(", ")}, there or in .env.{" "}
        {overridden
          ? "What you save here is used once that is removed."
          : "What you save here applies to everything else."}{" "}
        A change to .env needs no restart.
      </p>
    </Notice>
  );
}

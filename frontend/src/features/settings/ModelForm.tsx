import { Check, CircleAlert, FlaskConical, List, Play, Save } from "lucide-react";
import { useId, useRef, useState, type ComponentProps, type ReactNode } from "react";
import { Link, useLocation, useSearchParams } from "wouter";
import { about, api, ok } from "@/api/client";
import { useAction } from "@/api/hooks";
import type { Schemas } from "@/api/types";
import { EmbeddedCost } from "@/trial/EmbeddedCost";
import { Button } from "@/ui/Button";
import { Choice } from "@/ui/Fields";
import { Form } from "@/ui/Form";
import { Notice, Refusal, Working } from "@/ui/Notice";
import { PROVIDERS, type Provider } from "./providers";

type Settings = Schemas["ModelSettings"];

interface Draft {
  provider: Provider;
  address: string;
  key: string;
  model: string;
}

function draftFor(provider: Provider, settings: Settings): Draft {
  const saved = provider === settings.provider;
  const address = (saved && settings.base_url) || settings.usual_addresses[provider];
  return { provider, address: address ?? "", key: "", model: saved ? settings.model : "" };
}

export function ModelForm({ settings, onSaved }: { settings: Settings; onSaved: (saved: Settings) => unknown }) {
  const [draft, setDraft] = useState(() => draftFor(settings.provider ?? "embedded", settings));
  const [served, setServed] = useState<string[]>();
  const [news, setNews] = useState<{ ok: boolean; text: ReactNode }>();
  const edits = useRef(0);
  const [, navigate] = useLocation();
  const mistrial = useSearchParams()[0].get("resume");
  const provider = PROVIDERS[draft.provider];
  const hasKey = settings.addresses_with_key.includes(draft.address.trim().replace(/\/+$/, ""));
  const body = { provider: draft.provider, model: draft.model, base_url: draft.address, api_key: draft.key || null };

  function edit(change: Partial<Draft>) {
    edits.current += 1;
    setDraft({ ...draft, ...change });
    setNews(undefined);
    if ("address" in change) setServed(undefined);
  }

  /** A slow answer about what the form held earlier is dropped. */
  async function ask<Answer>(request: () => Promise<Answer>, take: (answer: Answer) => unknown) {
    const asked = edits.current;
    setNews(undefined);
    try {
      const answer = await request();
      if (asked === edits.current) await take(answer);
    } catch (error) {
      if (asked === edits.current) setNews({ ok: false, text: (error as Error).message });
    }
  }

  const list = useAction(() =>
    ask(
      () => ok(api.POST("/settings/model/list", { body })),
      ({ models }) => setServed(models),
    ),
  );
  const test = useAction(() =>
    ask<Schemas["Check"]>(
      () => ok(api.POST("/settings/model/test", { body })),
      (check) => setNews({ ok: check.ok, text: check.detail }),
    ),
  );
  const save = useAction(async () => {
    setNews(undefined);
    const saved = await ok(api.PUT("/settings/model", { body }));
    await onSaved(saved);
    setDraft(draftFor(draft.provider, saved));
    if (saved.overridden) {
      setNews({ ok: false, text: "Saved, but not in use: the server's environment chooses the model." });
    } else if (mistrial) {
      await ok(api.POST("/{session_id}/resume", { ...about(mistrial), body: { use_current_models: true } }));
      navigate(`/trials/${encodeURIComponent(mistrial)}`);
    } else {
      setNews({ ok: true, text: <Saved /> });
    }
  });

  return (
    <Form aria-label="The model" className="card space-y-5" onSubmit={save.run}>
      <Choice
        label="Provider"
        hint={provider.hint}
        value={draft.provider}
        options={Object.entries(PROVIDERS).map(([value, { text }]) => ({ value: value as Provider, text }))}
        onChange={(chosen) => edit(draftFor(chosen, settings))}
      />
      {draft.provider === "embedded" ? (
        <EmbeddedCost cost={settings.embedded} />
      ) : (
        <>
          <Field
            label="Address"
            type="url"
            required
            placeholder="http://localhost:8000/v1"
            value={draft.address}
            onChange={(event) => edit({ address: event.target.value })}
          />
          {provider.key && (
            <Field
              label={provider.key === "optional" ? "API key (if it needs one)" : "API key"}
              hint={
                hasKey
                  ? "This address has a key. Leave the field empty to keep it."
                  : "It stays on Verdict's server, is never shown again, and is sent to this address alone."
              }
              type="password"
              autoComplete="new-password"
              required={provider.key === "required" && !hasKey}
              value={draft.key}
              onChange={(event) => edit({ key: event.target.value })}
            />
          )}
          <Field
            label="Model"
            hint={provider.usualModel && `Leave it empty for ${provider.usualModel}.`}
            required={!provider.usualModel}
            value={draft.model}
            onChange={(event) => edit({ model: event.target.value })}
          >
            <Button icon={List} busy={list.busy} onClick={list.run}>
              List models
            </Button>
          </Field>
          {served && <Served names={served} chosen={draft.model} onChange={(model) => edit({ model })} />}
        </>
      )}
      <Refusal error={save.error} />
      {test.busy && <Working>Running the first act of a sample trial</Working>}
      {news && (
        <Notice
          role={news.ok ? "status" : "alert"}
          tone={news.ok ? "for" : "against"}
          icon={news.ok ? Check : CircleAlert}
        >
          {news.text}
        </Notice>
      )}
      <div className="flex flex-wrap gap-3 border-t pt-5">
        <Button type="submit" look="primary" icon={mistrial ? Play : Save} busy={save.busy}>
          {mistrial ? "Save and resume the trial" : "Save"}
        </Button>
        <Button icon={FlaskConical} busy={test.busy} onClick={test.run}>
          Test
        </Button>
      </div>
    </Form>
  );
}

const Saved = () => (
  <>
    Saved. New trials use this model.{" "}
    <Link href="/" className="link">
      Go to your case
    </Link>
  </>
);

function Served({ names, chosen, onChange }: { names: string[]; chosen: string; onChange: (name: string) => void }) {
  if (names.length === 0) return <Notice role="status">The server answers, and has no model yet.</Notice>;
  return (
    <div className="max-h-64 overflow-y-auto p-1">
      <Choice
        label="On this server"
        value={chosen}
        options={names.map((name) => ({ value: name, text: name }))}
        onChange={onChange}
      />
    </div>
  );
}

function Field({ label, hint, children, ...rest }: { label: string; hint?: string } & ComponentProps<"input">) {
  const id = useId();
  return (
    <div className="space-y-1.5">
      <label htmlFor={id} className="block text-sm font-semibold">
        {label}
      </label>
      <div className="flex gap-2">
        <input
          id={id}
          aria-describedby={hint && `${id}-hint`}
          autoComplete="off"
          autoCapitalize="off"
          spellCheck={false}
          className="field min-w-0"
          {...rest}
        />
        {children}
      </div>
      {hint && (
        <p id={`${id}-hint`} className="text-xs text-soft">
          {hint}
        </p>
      )}
    </div>
  );
}

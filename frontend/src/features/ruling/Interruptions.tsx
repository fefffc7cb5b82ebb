import { CircleSlash, Gavel, Play, Replace, Settings, TriangleAlert } from "lucide-react";
import { useState } from "react";
import { useLocation } from "wouter";
import { about, api, ok } from "@/api/client";
import { useAction, useSession } from "@/api/hooks";
import type { Schemas } from "@/api/types";
import { Points } from "@/trial/Cite";
import { useTrial } from "@/trial/context";
import { Disclosure } from "@/trial/Disclosure";
import { once } from "@/trial/once";
import { watchAgain } from "@/trial/store";
import { Button } from "@/ui/Button";
import { Part } from "@/ui/Card";
import { Notice, Refusal } from "@/ui/Notice";

/** Whatever kept the trial from running cleanly. It stands above every view. */
export function Interruptions() {
  const { status, account, review, verdict } = useTrial().trial;
  const { gaps = [], adjustments = [] } = account ?? {};
  return (
    <>
      {status === "error" && <Mistrial />}
      {status === "cancelled" && (
        <Notice tone="neutral" icon={CircleSlash}>
          {review?.action === "dismiss" ? "The reviewer dismissed the case" : "The trial was cancelled"}
          {verdict ? " after its ruling." : ", so there is no ruling."} What the court had found is kept.
        </Notice>
      )}
      {gaps.length > 0 && (
        <Notice icon={TriangleAlert}>
          <b className="font-semibold">Warnings</b>
          <Points items={gaps} />
        </Notice>
      )}
      {adjustments.length > 0 && <p className="aside">{adjustments.join(" ")}</p>}
    </>
  );
}

const CAUSES: Record<Schemas["Failure"]["kind"], string> = {
  configuration: "a setting",
  auth: "the model's key",
  billing: "no credit",
  model_not_found: "no such model",
  quota: "the provider's limit",
  too_large: "too much for the model",
  unavailable: "no answer from the model",
  bad_output: "no usable reply",
  budget: "the budget",
  internal: "a fault in Verdict",
  outdated: "an earlier release",
};

function Mistrial() {
  const { trial, shared } = useTrial();
  if (!trial.failure) return null;
  return (
    <section aria-label="Mistrial" className="card space-y-5 border-against/50">
      <header>
        <h2 className="flex items-center gap-2.5 text-4xl text-against">
          <TriangleAlert className="size-7" /> Mistrial
        </h2>
        <p className="aside mt-1">
          {trial.verdict
            ? "The ruling stands, but the plan was not written."
            : "The trial stopped. This is not a ruling."}
        </p>
      </header>
      <div className="grid gap-5 md:grid-cols-2">
        <Part title={`Cause: ${CAUSES[trial.failure.kind]}`}>
          <p>{trial.failure.cause}</p>
        </Part>
        <Part title="Remedy">
          <p>{trial.failure.remedy}</p>
        </Part>
      </div>
      {!shared && (trial.failure.kind === "outdated" ? <Retrial /> : <Resume failure={trial.failure} />)}
    </section>
  );
}

/** The words of the server's remedies. */
const WITH_ANOTHER_MODEL = "resume with the current models";

function Resume({ failure }: { failure: Schemas["Failure"] }) {
  const { id } = useTrial();
  const operator = useSession().data?.operator;
  const [, navigate] = useLocation();
  const [current, setCurrent] = useState(false);
  const resume = useAction((use_current_models: boolean) => {
    setCurrent(use_current_models);
    // Even after a refusal: it may have been resumed from elsewhere.
    return ok(api.POST("/{session_id}/resume", { ...about(id), body: { use_current_models } })).finally(watchAgain);
  });
  const modelAtFault = failure.remedy.includes(WITH_ANOTHER_MODEL);
  return (
    <>
      <Refusal error={resume.error} />
      <div className="flex flex-wrap items-center gap-3">
        <Button look="primary" icon={Play} busy={resume.busy && !current} onClick={() => resume.run(false)}>
          Resume
        </Button>
        {modelAtFault && (
          <Button icon={Replace} busy={resume.busy && current} onClick={() => resume.run(true)}>
            Resume with the current models
          </Button>
        )}
        {operator && failure.remedy.includes("Settings page") && (
          <Button icon={Settings} onClick={() => navigate(`/settings?resume=${id}`)}>
            {failure.kind === "auth" ? "Change the key or the model" : "Choose another model"}
          </Button>
        )}
      </div>
      <p className="aside">
        Finished work is kept, and is not paid for again.{modelAtFault && " Resume keeps this trial's own models."}
      </p>
      {modelAtFault && (
        <Part title="The current models">
          <Disclosure />
        </Part>
      )}
    </>
  );
}

function Retrial() {
  const { trial, id } = useTrial();
  const webSearch = trial.log.some((event) => event.event_type === "trial_opened" && event.data.web_search);
  const [, navigate] = useLocation();
  const retrial = useAction(async () => {
    const started = await once(`${id}/retrial`, (header) =>
      ok(api.POST("/{session_id}/retrial", { params: { ...about(id).params, header } })),
    );
    navigate(`/trials/${started.session_id}`);
  });
  return (
    <>
      <Refusal error={retrial.error} />
      <div className="flex flex-wrap items-center gap-4">
        <Button look="primary" icon={Gavel} busy={retrial.busy} onClick={retrial.run}>
          Start a new trial
        </Button>
        <Disclosure webSearch={webSearch} />
      </div>
    </>
  );
}

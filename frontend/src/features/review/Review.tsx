import { EyeOff, Gavel, Pause } from "lucide-react";
import { about, api, ok } from "@/api/client";
import { useAction } from "@/api/hooks";
import type { Schemas, Side } from "@/api/types";
import { Cites, Prose } from "@/trial/Cite";
import { claimsOf, hasFallen, type Claim } from "@/trial/claims";
import { ClaimView, SideLabel } from "@/trial/ClaimView";
import { useTrial } from "@/trial/context";
import { Columns, EachHearing } from "@/trial/Hearings";
import type { Hearing } from "@/trial/state";
import { Button } from "@/ui/Button";
import { Part } from "@/ui/Card";
import { DialogButton } from "@/ui/DialogButton";
import { TextArea } from "@/ui/Fields";
import { plural } from "@/ui/format";
import { dropKept, useKept } from "@/ui/kept";
import { Notice, Refusal } from "@/ui/Notice";

export function Review() {
  const { trial, id } = useTrial();
  const [strike, setStrike] = useKept<string[]>(`${id}/review/strike`, []);
  const [note, setNote] = useKept(`${id}/review/note`, "");
  const answer = useAction(
    async (action: Schemas["Review"]["action"]) => {
      await ok(api.POST("/{session_id}/review", { ...about(id), body: { action, strike, note: note.trim() || null } }));
      dropKept(`${id}/review`);
    },
    [note],
  );
  const toggle = (claim: string) =>
    setStrike(strike.includes(claim) ? strike.filter((other) => other !== claim) : [...strike, claim]);

  return (
    <section aria-label="Review" className="card space-y-5 border-t-4 border-t-brass">
      <header>
        <h2 className="flex items-center gap-2.5 text-3xl">
          <Pause className="size-6 text-brass" /> The court waits for your review
        </h2>
        <p className="aside mt-1">{trial.gate?.reasons.join(" ")} Strike any claim that the judge should not read.</p>
        <p className="aside mt-1">
          A strike also withholds that side's opening and answer, which may repeat the claim. The side's other claims
          stand, and a struck claim's passages stay in evidence, where the votes may still read them. You may strike all
          of a side's claims.
        </p>
      </header>
      <EachHearing>
        {(hearing) => (
          <Columns>
            {(side) => (
              <div className="min-w-0 space-y-3">
                <h3 className="text-2xl">
                  <SideLabel side={side} />
                </h3>
                {claimsOf(trial, hearing, side).map((claim) => (
                  <ClaimView
                    key={claim.id}
                    claim={strike.includes(claim.id) ? { ...claim, struck: "You are striking it." } : claim}
                  >
                    {!claim.struck && (
                      <label className="flex min-h-6 w-fit cursor-pointer items-center gap-2 text-sm font-medium">
                        <input
                          type="checkbox"
                          className="size-4"
                          checked={strike.includes(claim.id)}
                          onChange={() => toggle(claim.id)}
                        />
                        Strike {claim.id}
                      </label>
                    )}
                  </ClaimView>
                ))}
                <Said
                  hearing={hearing}
                  side={side}
                  withheld={claimsOf(trial, hearing, side).some((claim) => strike.includes(claim.id))}
                />
                <Effect claims={claimsOf(trial, hearing, side)} strike={strike} />
              </div>
            )}
          </Columns>
        )}
      </EachHearing>
      <TextArea label="Note to the judge (optional)" value={note} onChange={(event) => setNote(event.target.value)} />
      <Refusal error={answer.error} />
      <div className="flex flex-wrap items-center gap-3">
        <Button look="primary" icon={Gavel} busy={answer.busy} onClick={() => answer.run("approve")}>
          Approve and vote
        </Button>
        <DialogButton text="Dismiss" title="Dismiss the case?">
          <p>The trial ends with no ruling, and cannot be resumed.</p>
          <Refusal error={answer.error} />
          <Button look="danger" busy={answer.busy} onClick={() => answer.run("dismiss")}>
            Dismiss the case
          </Button>
        </DialogButton>
        {strike.length > 0 && <p className="aside">{plural(strike.length, "claim")} will be struck.</p>}
      </div>
    </section>
  );
}

/** What else the votes will read of a side, unless a strike withholds it. */
function Said({ hearing, side, withheld }: { hearing: Hearing; side: Side; withheld: boolean }) {
  const opening = hearing.arguments[side]?.opening;
  const answer = hearing.answers.find((given) => given.agent === side);
  const style = `text-sm ${withheld ? "text-soft line-through" : ""}`;
  return (
    <>
      {opening && (
        <Part title="Its opening">
          <Prose text={opening} className={style} />
        </Part>
      )}
      {answer && (
        <Part title="Its answer to the judge">
          <Prose text={answer.question} className="text-sm font-medium" />
          <Prose text={answer.answer} className={style} />
          <Cites citations={answer.citations} />
        </Part>
      )}
    </>
  );
}

/** What the ticked strikes will do to one side. */
function Effect({ claims, strike }: { claims: Claim[]; strike: string[] }) {
  const spared = claims.filter((claim) => !strike.includes(claim.id));
  if (spared.length === claims.length) return null;
  return (
    <Notice role="status" icon={EyeOff}>
      This side's opening and answer will be withheld.
      {spared.every(hasFallen) && " None of its claims will stand, and the votes will be told so."}
    </Notice>
  );
}

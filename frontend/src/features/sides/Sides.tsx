import { claimsOf, type Claim } from "@/trial/claims";
import { ClaimView, SideLabel } from "@/trial/ClaimView";
import { useTrial } from "@/trial/context";
import { EachHearing, NothingStands } from "@/trial/Hearings";
import { SIDES, type Hearing } from "@/trial/state";
import { Card } from "@/ui/Card";
import { pairUp } from "./pairing";

export function Sides() {
  return (
    <Card
      title="Claim by claim"
      note="Claims that cite the same passage face each other. The rest follow in the order made."
    >
      <EachHearing>{(hearing) => <Pairs hearing={hearing} />}</EachHearing>
    </Card>
  );
}

function Pairs({ hearing }: { hearing: Hearing }) {
  const { trial } = useTrial();
  const pairs = pairUp(claimsOf(trial, hearing, "prosecutor"), claimsOf(trial, hearing, "defense"));
  const view = (claim?: Claim) => (claim ? <ClaimView claim={claim} full /> : <div className="max-md:hidden" />);
  if (pairs.length === 0) return <p className="aside">No claim has been made.</p>;
  return (
    <div className="space-y-6 md:space-y-4">
      <div className="grid grid-cols-2 gap-6 font-serif text-2xl font-semibold max-md:hidden">
        {SIDES.map((side) => (
          <p key={side}>
            <SideLabel side={side} />
          </p>
        ))}
      </div>
      {SIDES.map((side) => (
        <NothingStands key={side} hearing={hearing} side={side} />
      ))}
      {pairs.map(({ pro, contra, common }) => (
        <div key={pro?.id ?? contra?.id} className="grid gap-x-6 gap-y-2 md:grid-cols-2">
          {common.length > 0 && (
            <p className="eyebrow text-center text-brass md:col-span-2">Both stand on {common.join(", ")}</p>
          )}
          {view(pro)}
          {view(contra)}
        </div>
      ))}
    </div>
  );
}

import { Bar, BarChart, CartesianGrid, LabelList, ResponsiveContainer, XAxis, YAxis } from "recharts";
import type { Side } from "@/api/types";
import { allClaims, type Claim } from "@/trial/claims";
import { useTrial } from "@/trial/context";
import { FINDING, SIDE } from "@/trial/looks";
import { SIDES } from "@/trial/state";
import { Card } from "@/ui/Card";
import { AXIS, Chart, GRID } from "@/ui/Chart";

const FATES = ["Sustained", "Inconclusive", "Overruled", "Supported", "Unsettled", "Assumed", "Struck"];
const LABEL = { fill: "var(--color-soft)", fontSize: 12 };

const colour = (side: Side) => `var(--color-${SIDE[side].tone})`;
const index = (value: number) => value.toFixed(2);

function fate({ struck, testimony, basis, check }: Claim) {
  if (struck) return "Struck";
  if (testimony) return FINDING[testimony.verdict_on_claim].text;
  return basis === "assumption" ? "Assumed" : check === "supported" ? "Supported" : "Unsettled";
}

export default function ClaimCharts() {
  const claims = allClaims(useTrial().trial);
  if (claims.length === 0) return null;
  const standing = claims.filter((claim) => !claim.struck);
  const height = Math.max(280, standing.length * 26 + 40);
  return (
    <div className="grid gap-6 md:grid-cols-2">
      <Testimony claims={claims} height={280} />
      <Confidence claims={standing} height={height} />
    </div>
  );
}

function Confidence({ claims, height }: { claims: Claim[]; height: number }) {
  const data = claims.map((claim) => ({
    name: `${claim.id}\u00a0${SIDE[claim.side].stance}`,
    confidence: claim.confidence,
    text: index(claim.confidence),
    basis: claim.basis,
    fill: colour(claim.side),
    stroke: colour(claim.side),
    fillOpacity: claim.basis === "cited" ? 1 : 0,
  }));
  return (
    <Card
      title="Claims"
      note="How each advocate rates its own claims. That is no probability, and nothing checks it. A hollow bar is an assumption."
    >
      <Chart
        caption="Confidence in each claim"
        height={height}
        columns={["Claim", "Basis", "Confidence"]}
        rows={data.map(({ name, basis, text }) => [name, basis, text])}
      >
        <ResponsiveContainer>
          <BarChart data={data} layout="vertical" accessibilityLayer={false} margin={{ right: 36 }}>
            <CartesianGrid {...GRID} horizontal={false} />
            <XAxis {...AXIS} type="number" domain={[0, 1]} ticks={[0, 0.5, 1]} tickFormatter={index} />
            <YAxis {...AXIS} type="category" dataKey="name" width={92} interval={0} />
            <Bar dataKey="confidence" barSize={11} radius={2} isAnimationActive={false}>
              <LabelList dataKey="text" position="right" {...LABEL} stroke="none" fillOpacity={1} />
            </Bar>
          </BarChart>
        </ResponsiveContainer>
      </Chart>
    </Card>
  );
}

function Testimony({ claims, height }: { claims: Claim[]; height: number }) {
  const tally = (name: string, side: Side) =>
    claims.filter((claim) => claim.side === side && fate(claim) === name).length;
  const data = FATES.map((name) => ({ name, prosecutor: tally(name, "prosecutor"), defense: tally(name, "defense") }));
  return (
    <Card
      title="Testimony"
      note="What became of each side's claims before a witness or, with none, in the check. Unsettled is unchecked or disputed."
    >
      <Chart
        caption="Claims by finding and side"
        height={height}
        columns={["Finding", "For", "Against"]}
        rows={data.map((row) => Object.values(row))}
      >
        <ResponsiveContainer>
          <BarChart data={data} layout="vertical" accessibilityLayer={false} barGap={2} margin={{ right: 64 }}>
            <CartesianGrid {...GRID} horizontal={false} />
            <XAxis {...AXIS} type="number" allowDecimals={false} domain={[0, "dataMax"]} />
            <YAxis {...AXIS} type="category" dataKey="name" width={98} interval={0} />
            {SIDES.map((side) => (
              <Bar key={side} dataKey={side} fill={colour(side)} barSize={11} radius={2} isAnimationActive={false}>
                <LabelList
                  dataKey={side}
                  position="right"
                  {...LABEL}
                  formatter={(amount) => (amount ? `${amount}\u00a0${SIDE[side].stance}` : "")}
                />
              </Bar>
            ))}
          </BarChart>
        </ResponsiveContainer>
      </Chart>
    </Card>
  );
}

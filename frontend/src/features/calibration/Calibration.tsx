import {
  CartesianGrid,
  LabelList,
  ReferenceLine,
  ResponsiveContainer,
  Scatter,
  ScatterChart,
  XAxis,
  YAxis,
} from "recharts";
import useSWR from "swr";
import { api, ok } from "@/api/client";
import type { Schemas } from "@/api/types";
import { agentName, modelName } from "@/trial/looks";
import { Card, Figure } from "@/ui/Card";
import { AXIS, Chart, GRID } from "@/ui/Chart";
import { count, label, percent, plural } from "@/ui/format";
import { Notice, Pending } from "@/ui/Notice";
import { Page } from "@/ui/Page";
import { Table } from "@/ui/Table";

type Scores = Schemas["Scores"];

const FEW_OUTCOMES = 30;
const SHARE = {
  ...AXIS,
  type: "number" as const,
  domain: [0, 1],
  ticks: [0, 0.25, 0.5, 0.75, 1],
  tickFormatter: percent,
};
const TITLE = { fill: "var(--color-soft)", fontSize: 12 };
const COLUMNS = ["n", "Brier", "ECE"];

const score = (value: number | null) => value?.toFixed(3) ?? "None";
const cells = ({ n, brier, ece }: Scores) => [count(n), score(brier), score(ece)];

const read = () => ok(api.GET("/calibration"));

export default function Calibration() {
  const { data, error } = useSWR("calibration", read);
  return (
    <Page
      title="Calibration"
      note="When the court says 80%, is it right four times in five? Only the outcomes that you record can tell. A trial and its appeals count once."
    >
      {data ? <Report calibration={data} /> : <Pending error={error} />}
    </Page>
  );
}

function Report({
  calibration: { overall, by_domain: domains, by_model: models, advocates },
}: {
  calibration: Awaited<ReturnType<typeof read>>;
}) {
  return (
    <>
      {overall.n === 0 ? (
        <Card
          title="No outcomes yet"
          note="When you know how a decision turned out, open its ruling and record it under “How did it turn out?”."
        />
      ) : (
        <div className="grid items-start gap-6 lg:grid-cols-2">
          <Reliability scores={overall} />
          <Card title="By domain and model">
            <Table
              caption="Scores by domain"
              columns={["Domain", ...COLUMNS]}
              rows={Object.entries(domains).map(([name, scores]) => [label(name), ...cells(scores)])}
            />
            <Table
              caption="Scores by model"
              columns={["Model", ...COLUMNS]}
              rows={Object.entries(models).map(([name, scores]) => [
                <>
                  {modelName(name)}
                  <p className="text-xs font-normal text-soft">{scores.note}</p>
                </>,
                ...cells(scores),
              ])}
            />
          </Card>
        </div>
      )}
      <Card
        title="The advocates"
        note="Their confidence in a claim, against the witness's finding. A witness is a model too, so this says nothing of whether rulings were right."
      >
        <Table
          caption="Scores by advocate"
          columns={["Advocate", "Sustained", "Overruled", "Inconclusive", ...COLUMNS]}
          rows={Object.entries(advocates).map(([side, found]) => [
            agentName(side),
            found.sustained,
            found.overruled,
            found.inconclusive,
            ...cells(found.scores),
          ])}
        />
      </Card>
    </>
  );
}

function Reliability({ scores }: { scores: Scores }) {
  return (
    <Card title="Reliability" note="A well-calibrated court lies on the dashed line.">
      <dl className="grid grid-cols-3 gap-4">
        <Figure name="Outcomes" value={count(scores.n)} />
        <Figure name="Brier" value={score(scores.brier)} note="0 is perfect. A coin scores 0.25." />
        <Figure name="ECE" value={score(scores.ece)} note="The mean gap to the line" />
      </dl>
      {scores.n < FEW_OUTCOMES && <Notice>With {plural(scores.n, "outcome")}, these figures are mostly chance.</Notice>}
      <Chart
        caption="The share of propositions that held, by the court's probability"
        height={340}
        columns={["The court said", "n", "Mean", "Held"]}
        rows={scores.bins.map((bin) => [
          `${percent(bin.low)} to ${percent(bin.high)}`,
          bin.n,
          percent(bin.mean_probability),
          percent(bin.share_held),
        ])}
      >
        <ResponsiveContainer>
          <ScatterChart accessibilityLayer={false} margin={{ top: 24, right: 20, bottom: 18 }}>
            <CartesianGrid {...GRID} />
            <XAxis
              {...SHARE}
              dataKey="mean_probability"
              label={{ ...TITLE, value: "The court's probability", position: "bottom", offset: 0 }}
            />
            <YAxis
              {...SHARE}
              dataKey="share_held"
              label={{ ...TITLE, value: "Share that held", angle: -90, position: "insideLeft", textAnchor: "middle" }}
            />
            <ReferenceLine
              segment={[
                { x: 0, y: 0 },
                { x: 1, y: 1 },
              ]}
              stroke="var(--color-edge)"
              strokeDasharray="5 5"
            />
            <Scatter data={scores.bins} fill="var(--color-brass)" isAnimationActive={false}>
              <LabelList {...TITLE} dataKey="n" position="top" formatter={(n) => `n=${n}`} />
            </Scatter>
          </ScatterChart>
        </ResponsiveContainer>
      </Chart>
    </Card>
  );
}

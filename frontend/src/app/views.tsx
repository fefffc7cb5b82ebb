import { lazy, Suspense, type ComponentType, type ReactNode } from "react";
import { Acts } from "@/features/acts/Acts";
import { Changes } from "@/features/appeal/Changes";
import { Rankings, Standings } from "@/features/comparison/Comparison";
import { Exhibits } from "@/features/exhibits/Exhibits";
import { Refile } from "@/features/filing/Refile";
import { Findings } from "@/features/findings/Findings";
import { ReadingProgress } from "@/features/findings/ReadingProgress";
import { FollowUp } from "@/features/followup/FollowUp";
import { Outcome } from "@/features/outcome/Outcome";
import { Doubts } from "@/features/ruling/Doubts";
import { Plan } from "@/features/ruling/Plan";
import { RulingCard } from "@/features/ruling/RulingCard";
import { Sides } from "@/features/sides/Sides";
import { useTrial } from "@/trial/context";
import { hasEnded, type Trial } from "@/trial/state";

const ClaimCharts = lazy(() => import("@/features/charts/ClaimCharts"));

interface View {
  path: string;
  name: string;
  Content: ComponentType;
  offered?: (trial: Trial, shared: boolean) => unknown;
}

export const PROCEEDINGS: View = { path: "proceedings", name: "Proceedings", Content: Proceedings };

export const VIEWS: View[] = [
  { path: "ruling", name: "Ruling", Content: Ruling, offered: (trial) => trial.verdict },
  PROCEEDINGS,
  { path: "sides", name: "Two sides", Content: TwoSides },
  {
    path: "analysis",
    name: "Analysis",
    Content: lazy(() => import("./AnalysisView")),
    offered: (trial) => trial.analysis,
  },
  { path: "exhibits", name: "Exhibits", Content: Exhibits },
  { path: "record", name: "Record", Content: lazy(() => import("./RecordView")), offered: (_, shared) => !shared },
];

function Decision({ findings }: { findings?: ReactNode }) {
  return (
    <>
      <Standings />
      <RulingCard findings={findings} />
      <Changes />
    </>
  );
}

function Ruling() {
  const { trial, shared } = useTrial();
  return (
    <>
      <Decision findings={<Findings remedy={<Refile />} />} />
      <Plan />
      <Doubts />
      {!shared && hasEnded(trial.status) && (
        <div className="grid items-start gap-6 md:grid-cols-2">
          <FollowUp />
          <Outcome />
        </div>
      )}
    </>
  );
}

function Proceedings() {
  const findings = useTrial().trial.research ? <Findings remedy={<Refile />} /> : <ReadingProgress />;
  return <Acts findings={findings} rankings={<Rankings />} ruling={<Decision />} plan={<Plan />} />;
}

function TwoSides() {
  return (
    <>
      <Suspense fallback={<div className="h-104" />}>
        <ClaimCharts />
      </Suspense>
      <Sides />
    </>
  );
}

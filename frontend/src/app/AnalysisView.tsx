import { Counts } from "@/features/analysis/Counts";
import { Coverage } from "@/features/analysis/Coverage";
import { Dependencies } from "@/features/analysis/Dependencies";
import { Grades } from "@/features/analysis/Grades";
import { Stability } from "@/features/analysis/Stability";
import { Stress } from "@/features/stress/Stress";
import { useTrial } from "@/trial/context";
import { hasEnded, isComparison } from "@/trial/state";

export default function AnalysisView() {
  const { trial, shared } = useTrial();
  const { analysis } = trial;
  if (!analysis) return null;
  return (
    <>
      <Counts />
      {!shared && hasEnded(trial.status) && !isComparison(trial) && <Stress />}
      <Grades analysis={analysis} />
      <Coverage />
      <Stability stability={analysis.verdict_stability} />
      <Dependencies analysis={analysis} />
    </>
  );
}

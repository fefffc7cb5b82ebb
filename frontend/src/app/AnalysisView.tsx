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
      {!shared && hasEnded(trial.status) && !isComparison(trial) && <Stress />}
      <Stability stability={analysis.verdict_stability} />
      <Grades analysis={analysis} />
      <Coverage />
      <Dependencies analysis={analysis} />
    </>
  );
}

import { Pipeline } from "@/features/pipeline/Pipeline";
import { Proof } from "@/features/proof/Proof";
import { useTrial } from "@/trial/context";
import { hasEnded } from "@/trial/state";

export default function RecordView() {
  const { trial } = useTrial();
  return (
    <>
      {hasEnded(trial.status) && <Proof />}
      <Pipeline />
    </>
  );
}

import { useTrial } from "@/trial/context";
import { Figures } from "@/trial/Figures";
import { Card } from "@/ui/Card";

export function Counts() {
  const { account } = useTrial().trial;
  if (!account) return null;
  return (
    <Card
      title="What can be counted"
      note="You can count each of these again from the findings, the claims and the votes."
    >
      <Figures figures={account.counts} />
    </Card>
  );
}

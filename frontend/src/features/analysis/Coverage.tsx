import { ClaimRefs } from "@/trial/ClaimView";
import { useTrial } from "@/trial/context";
import { Card, Part } from "@/ui/Card";
import { plural } from "@/ui/format";

export function Coverage() {
  const coverage = useTrial().trial.synthesis?.coverage;
  if (!coverage || coverage.score === null) return null;
  const groups = {
    "Answered and followed up": coverage.followed_up,
    "Only answered": coverage.answered.filter((id) => !coverage.followed_up.includes(id)),
    Unanswered: coverage.unanswered,
  };
  return (
    <Card
      title={`The plan answers ${coverage.answered.length} of ${plural(coverage.answered.length + coverage.unanswered.length, "objection")}`}
      note="Code counts the answers, and cannot tell whether they are good. Followed up means that an action or a tripwire shares its words."
    >
      <div className="grid gap-6 sm:grid-cols-3">
        {Object.entries(groups).map(([title, ids]) => (
          <Part key={title} title={title}>
            {ids.length ? <ClaimRefs ids={ids} /> : <p className="aside">None.</p>}
          </Part>
        ))}
      </div>
    </Card>
  );
}

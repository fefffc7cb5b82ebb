import { TriangleAlert } from "lucide-react";
import { Link } from "wouter";
import type { Schemas } from "@/api/types";
import { useTrial } from "@/trial/context";
import { Notice } from "@/ui/Notice";

/** `leading` are those that overtake the ruling. They stand above every view of the trial. */
export function Notices({ leading = false }: { leading?: boolean }) {
  const notices = useTrial().trial.account?.notices.filter((notice) => notice.leads === leading) ?? [];
  if (notices.length === 0) return null;
  return (
    <Notice tone={leading ? "against" : "brass"} icon={TriangleAlert}>
      <ul aria-label={leading ? "Read this first" : "Take care"} className="space-y-1.5">
        {notices.map((notice, index) => (
          <Item key={index} notice={notice} />
        ))}
      </ul>
    </Notice>
  );
}

function Item({ notice: { kind, text, leads, session_id: other } }: { notice: Schemas["RulingNotice"] }) {
  const { trial, id, shared } = useTrial();
  return (
    <li className={leads ? "font-semibold" : ""}>
      {text}{" "}
      {other && (
        <Link href={`/trials/${other}`} className="link">
          Open that trial
        </Link>
      )}
      {kind === "stress" && !shared && (
        <Link href={`/trials/${id}/analysis`} className="link">
          See the test
        </Link>
      )}
      {kind === "review" && trial.review?.note && (
        <span className="block">
          The note: “<bdi>{trial.review.note}</bdi>”
        </span>
      )}
    </li>
  );
}

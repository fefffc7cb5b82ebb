import { Undo2 } from "lucide-react";
import { Link } from "wouter";
import { useTrial } from "@/trial/context";
import { Notice } from "@/ui/Notice";

/** Links to the trials that this one hears again, unless they were deleted or the reader has only a link. */
export function Earlier() {
  const { trial, shared } = useTrial();
  const earlier = [
    { id: trial.appeal?.session_id, text: "Appeal of an earlier trial", gone: "Appeal of a deleted trial" },
    { id: trial.retrialOf, text: "New trial of an earlier case", gone: "New trial of a deleted case" },
  ];
  if (shared) return trial.appeal && <span>An appeal</span>;
  return earlier.map(({ id, text, gone }) =>
    !id ? null : trial.account?.deleted?.includes(id) ? (
      <span key={text}>{gone}</span>
    ) : (
      <Link key={text} href={`/trials/${id}`} className="link">
        {text}
      </Link>
    ),
  );
}

export function StruckBefore() {
  const text = useTrial().trial.account?.for_reviewer;
  return text ? <Notice icon={Undo2}>{text}</Notice> : null;
}

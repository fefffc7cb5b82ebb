import type { ReactNode } from "react";
import type { Coverage } from "@/api/types";
import { Notice } from "@/ui/Notice";
import { POINT } from "./looks";

/** Names the pages that were not read, if there are any. */
export function Unread({ coverage, children }: { coverage: Coverage; children?: ReactNode }) {
  if (coverage.unread.length === 0) return null;
  return (
    <Notice icon={POINT.not_read.icon}>
      <b className="font-semibold">Not read</b>
      <ul>
        {coverage.unread.map((place, index) => (
          <li key={index}>
            <bdi>{place}</bdi>
          </li>
        ))}
      </ul>
      <p className="mt-1 text-soft">What stands there could change an answer.</p>
      {children}
    </Notice>
  );
}

import { ZoomIn, ZoomOut } from "lucide-react";
import { useLayoutEffect, useRef, useState } from "react";
import { PREFIX } from "@/api/client";
import type { Schemas } from "@/api/types";
import { Button } from "@/ui/Button";
import { Notice, Working } from "@/ui/Notice";

interface Props {
  trialId: string;
  passage: Schemas["ShownPassage"];
  zoomed: boolean;
  onZoom: (zoomed: boolean) => void;
}

/** The original page, scrolled to the marked passage. A passage that runs over a page's end has two. */
export function PagePicture({ trialId, passage: { id, marks }, zoomed, onZoom }: Props) {
  const [turned, turn] = useState(0);
  const [drawn, setDrawn] = useState<{ page: number; failed?: boolean }>();
  const pane = useRef<HTMLDivElement>(null);
  const mark = marks[turned];
  const settled = drawn?.page === mark?.page ? drawn : undefined;

  useLayoutEffect(() => {
    const picture = pane.current?.querySelector("img");
    if (!pane.current || !picture || !mark || !settled) return;
    const { clientWidth, clientHeight } = pane.current;
    const { width, height } = picture;
    // Centred if it fits, and otherwise from its start.
    const centred = (start: number, end: number, room: number) => Math.min(start - 16, (start + end - room) / 2);
    pane.current.scrollTo(
      centred(mark.left * width, mark.right * width, clientWidth),
      centred(mark.top * height, mark.bottom * height, clientHeight),
    );
    // oxlint-disable-next-line react/exhaustive-effect-dependencies -- zooming moves the mark
  }, [mark, settled, zoomed]);

  if (!mark) return null;
  return (
    <section aria-label="The original page" className="relative min-h-0 min-w-0 bg-well max-lg:border-b lg:border-e">
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard must be able to scroll it */}
      <div ref={pane} tabIndex={0} className="size-full overflow-auto -outline-offset-2">
        {!settled || settled.failed ? (
          <div className="p-5">
            {settled ? (
              <Notice role="alert">The page could not be drawn. Download the file to check this passage.</Notice>
            ) : (
              <Working>Drawing page {mark.page}</Working>
            )}
          </div>
        ) : null}
        <img
          key={mark.page}
          src={`${PREFIX}/${trialId}/passages/${id}/picture?page=${mark.page}`}
          alt={`Page ${mark.page}, with passage ${id} marked`}
          hidden={!settled || settled.failed}
          className={`max-w-none ${zoomed ? "w-[max(180%,56rem)]" : "w-full"}`}
          onLoad={() => setDrawn({ page: mark.page })}
          onError={() => setDrawn({ page: mark.page, failed: true })}
        />
      </div>
      <div className="absolute end-5 bottom-4 flex gap-1.5">
        {marks.length > 1 &&
          marks.map(({ page }, index) => (
            <Button
              key={page}
              look={index === turned ? "primary" : "plain"}
              aria-pressed={index === turned}
              onClick={() => turn(index)}
            >
              Page {page}
            </Button>
          ))}
        <Button
          icon={zoomed ? ZoomOut : ZoomIn}
          aria-label={zoomed ? "Zoom out" : "Zoom in"}
          onClick={() => onZoom(!zoomed)}
        />
      </div>
    </section>
  );
}

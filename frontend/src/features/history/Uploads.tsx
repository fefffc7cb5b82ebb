import { Trash2 } from "lucide-react";
import { useState } from "react";
import useSWR from "swr";
import { api, ok } from "@/api/client";
import { UNUSED_UPLOAD_DAYS } from "@/api/generated/limits";
import { useAction } from "@/api/hooks";
import { erase } from "@/trial/uploads";
import { Button } from "@/ui/Button";
import { Card } from "@/ui/Card";
import { bytes, count, day } from "@/ui/format";
import { Refusal } from "@/ui/Notice";

const STEP = 10;

/** Files that were uploaded and that no trial uses. */
export function Uploads() {
  const { data, error, mutate } = useSWR("uploads", () => ok(api.GET("/exhibits")));
  const [most, setMost] = useState(STEP);
  const erasing = useAction((id: string) => erase(id).finally(mutate));
  const unused = data?.exhibits.filter((upload) => upload.expires_at) ?? [];
  if (!unused.length && !error) return null;
  return (
    <Card
      title="Unused uploads"
      note={`No trial uses these. Each is erased ${UNUSED_UPLOAD_DAYS} days after its upload.`}
    >
      <Refusal error={error ?? erasing.error} />
      <ul className="divide-y">
        {unused.slice(0, most).map(({ exhibit_id: id, name, size, expires_at: expires }) => (
          <li key={id} className="flex items-center gap-3 py-2.5">
            <div className="min-w-0 flex-1">
              <bdi className="font-medium">{name}</bdi>
              <p className="text-xs text-soft">
                {size !== null && `${bytes(size)} · `}Kept until {day(expires!)}
              </p>
            </div>
            <Button look="quiet" icon={Trash2} aria-label={`Erase ${name}`} onClick={() => erasing.run(id)}>
              Erase
            </Button>
          </li>
        ))}
      </ul>
      {unused.length > most && (
        <Button onClick={() => setMost(most + STEP)}>Show more ({count(unused.length - most)})</Button>
      )}
    </Card>
  );
}

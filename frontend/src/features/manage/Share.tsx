import { Check, Copy, Link2, Link2Off, Share2 } from "lucide-react";
import { useState } from "react";
import useSWR from "swr";
import { about, api, ok } from "@/api/client";
import { useAction } from "@/api/hooks";
import { useTrial } from "@/trial/context";
import { Button } from "@/ui/Button";
import { DialogButton } from "@/ui/DialogButton";
import { Notice, Pending, Refusal } from "@/ui/Notice";

export function Share() {
  return (
    <DialogButton icon={Share2} text="Share" title="Share this ruling">
      <p>
        Anyone with the link can read the report and the passages that it quotes. They cannot open your documents or
        your context.
      </p>
      <Link />
    </DialogButton>
  );
}

function Link() {
  const { id } = useTrial();
  const read = (create: boolean) =>
    ok(api.GET("/{session_id}/share", { params: { ...about(id).params, query: { create } } }));
  const { data, error, mutate } = useSWR(["share", id], () => read(false));
  const url = data?.share_url && location.origin + data.share_url;
  const toggle = useAction(() =>
    mutate(url ? ok(api.DELETE("/{session_id}/share", about(id))) : read(true), { revalidate: false }),
  );
  if (!data) return <Pending error={error} />;
  return (
    <>
      {url && <Address key={url} url={url} />}
      <Refusal error={toggle.error} />
      <Button look={url ? "plain" : "primary"} icon={url ? Link2Off : Link2} busy={toggle.busy} onClick={toggle.run}>
        {url ? "Revoke the link" : "Create a link"}
      </Button>
    </>
  );
}

function Address({ url }: { url: string }) {
  const [copied, setCopied] = useState(false);
  const copy = useAction(() => navigator.clipboard.writeText(url).then(() => setCopied(true)));
  return (
    <>
      <div className="flex gap-2">
        <input
          aria-label="Share link"
          readOnly
          value={url}
          className="field min-w-0"
          onFocus={(event) => event.target.select()}
        />
        {isSecureContext && (
          <Button look="primary" icon={copied ? Check : Copy} onClick={copy.run}>
            {copied ? "Copied" : "Copy"}
          </Button>
        )}
      </div>
      <Refusal error={copy.error} />
      {["localhost", "127.0.0.1", "[::1]"].includes(location.hostname) && (
        <Notice>This address works only on this computer. To send the ruling to someone else, export it.</Notice>
      )}
    </>
  );
}

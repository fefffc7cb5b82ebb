import { Check, Copy } from "lucide-react";
import { useState } from "react";
import { useAction } from "@/api/hooks";
import { Button } from "@/ui/Button";
import { Notice, Refusal } from "@/ui/Notice";

export function Address({ url }: { url: string }) {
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

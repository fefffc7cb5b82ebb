import { KeyRound, LogOut, UserRound } from "lucide-react";
import { useState } from "react";
import { api, ok } from "@/api/client";
import { useAction } from "@/api/hooks";
import type { Schemas } from "@/api/types";
import { Button } from "@/ui/Button";
import { Form } from "@/ui/Form";
import { Refusal } from "@/ui/Notice";
import { Page } from "@/ui/Page";
import { changeSession, linkRefusal, signIn } from "./tab";

const CODE = "text-[0.8125rem] text-ink";

export function SignIn() {
  const [key, setKey] = useState("");
  const enter = useAction(() => signIn(key));
  return (
    <div className="mx-auto max-w-md sm:py-12">
      <Page title="Sign in" note="This court is closed to the public. Enter your access key.">
        <Form className="card space-y-4" onSubmit={enter.run}>
          <label className="block space-y-1.5 text-sm font-semibold">
            <span className="block">Access key</span>
            <input
              type="password"
              autoComplete="current-password"
              required
              className="field font-normal"
              value={key}
              onChange={(event) => setKey(event.target.value)}
            />
          </label>
          <Refusal error={enter.error ?? linkRefusal} />
          <Button type="submit" look="primary" icon={KeyRound} busy={enter.busy} className="min-h-11 w-full">
            Sign in
          </Button>
        </Form>
        <p className="aside">
          If you run the server, open the link that <code className={CODE}>verdict serve</code> printed, or paste the
          key from <code className={CODE}>operator.key</code> in its data folder. Make a key for anyone else with{" "}
          <code className={CODE}>verdict keys create NAME</code>.
        </p>
      </Page>
    </div>
  );
}

export function SignedIn({ session }: { session: Schemas["Session"] }) {
  const signOut = useAction(() => changeSession(ok(api.DELETE("/session"))));
  return (
    <>
      <p className="flex min-w-0 items-center gap-1.5 ps-2 text-sm text-soft" title={`Signed in as ${session.owner}`}>
        <UserRound />
        <span className="max-w-20 truncate sm:max-w-56">
          <span className="max-lg:sr-only">Signed in as </span>
          <bdi className="font-medium text-ink">{session.owner}</bdi>
        </span>
      </p>
      <Refusal error={signOut.error} />
      {session.keys_required && (
        <Button look="quiet" icon={LogOut} aria-label="Sign out" title="Sign out" onClick={signOut.run} />
      )}
    </>
  );
}

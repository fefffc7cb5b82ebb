import { KeyRound, LogOut } from "lucide-react";
import { useState } from "react";
import { mutate } from "swr";
import { api, ok } from "@/api/client";
import { SESSION, useAction } from "@/api/hooks";
import { Button } from "@/ui/Button";
import { Form } from "@/ui/Form";
import { Refusal } from "@/ui/Notice";
import { Page } from "@/ui/Page";

export function SignIn() {
  const [key, setKey] = useState("");
  const signIn = useAction(async () => {
    const signedIn = await ok(api.POST("/session", { body: { key } }));
    // What was cached may be another owner's.
    await mutate((cached) => cached !== SESSION, undefined);
    await mutate(SESSION, signedIn);
  });
  return (
    <div className="mx-auto max-w-md sm:py-12">
      <Page title="Sign in" note="This court is closed to the public. Enter the access key that you were given.">
        <Form className="card space-y-4" onSubmit={signIn.run}>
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
          <Refusal error={signIn.error} />
          <Button type="submit" look="primary" icon={KeyRound} busy={signIn.busy} className="min-h-11 w-full">
            Sign in
          </Button>
        </Form>
        <p className="aside">
          Whoever runs the server makes a key with{" "}
          <code className="text-[0.8125rem] text-ink">verdict keys create NAME</code>.
        </p>
      </Page>
    </div>
  );
}

export function SignOut() {
  const signOut = useAction(async () => {
    await ok(api.DELETE("/session"));
    // A fresh page, so that nothing of this owner stays in memory or in the draft.
    sessionStorage.clear();
    location.assign("/");
  });
  return (
    <>
      <Refusal error={signOut.error} />
      <Button look="quiet" icon={LogOut} aria-label="Sign out" title="Sign out" onClick={signOut.run} />
    </>
  );
}

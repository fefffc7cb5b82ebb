import { lazy } from "react";
import { mutate, SWRConfig } from "swr";
import { Route, Router, Switch, useRoute } from "wouter";
import { ApiError } from "@/api/client";
import { SESSION } from "@/api/hooks";
import { discard } from "@/features/filing/draft";
import { Filing } from "@/features/filing/Filing";
import { SignIn } from "@/features/session/SignIn";
import { useTabSession } from "@/features/session/tab";
import { afterDialogs } from "@/ui/back";
import { Pending } from "@/ui/Notice";
import { Missing } from "./Missing";
import { SharedPage } from "./SharedPage";
import { Shell } from "./Shell";
import { TrialPage } from "./TrialPage";

const History = lazy(() => import("@/features/history/History"));
const Calibration = lazy(() => import("@/features/calibration/Calibration"));
const ModelSettings = lazy(() => import("@/features/settings/ModelSettings"));
const Monitor = lazy(() => import("@/features/monitor/Monitor"));
const Timeline = lazy(() => import("@/features/monitor/Timeline"));

const requests = {
  revalidateOnFocus: false,
  dedupingInterval: 0,
  errorRetryInterval: 1_000,
  // A refusal would only come again.
  shouldRetryOnError: (error: Error) => error instanceof ApiError && (error.status === 0 || error.status >= 500),
  onError: (error: Error, key: string) => {
    if (error instanceof ApiError && error.status === 401 && key !== SESSION) void mutate(SESSION);
  },
};

export function App() {
  return (
    <SWRConfig value={requests}>
      <Router aroundNav={afterDialogs}>
        <Pages />
      </Router>
    </SWRConfig>
  );
}

/** Signing in leaves the address as it is, so a permalink still leads to its trial. */
function Pages() {
  const { session, error } = useTabSession(discard);
  const [shared, link] = useRoute("/shared/:token/:view?");
  return (
    <Shell session={session}>
      {shared ? (
        <SharedPage key={link.token} token={link.token} view={link.view} />
      ) : !session ? (
        <Pending error={error} />
      ) : session.owner === null ? (
        <SignIn />
      ) : (
        <Switch>
          <Route path="/" component={Filing} />
          <Route path="/trials/:id/:view?">{({ id, view }) => <TrialPage key={id} id={id} view={view} />}</Route>
          <Route path="/history" component={History} />
          <Route path="/calibration" component={Calibration} />
          <Route path="/settings" component={ModelSettings} />
          <Route path="/monitor" component={Monitor} />
          <Route path="/monitor/:id">{({ id }) => <Timeline id={id} />}</Route>
          <Route>
            <Missing title="No such page" note="Check the address." />
          </Route>
        </Switch>
      )}
    </Shell>
  );
}

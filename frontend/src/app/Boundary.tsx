import { Component, type ReactNode } from "react";
import { Button } from "@/ui/Button";
import { Page } from "@/ui/Page";

/** A fault in drawing, or a script that an upgrade has replaced, must not leave a blank page. */
export class Boundary extends Component<{ children: ReactNode }, { failed: boolean }> {
  state = { failed: false };

  static getDerivedStateFromError() {
    return { failed: true };
  }

  render() {
    if (!this.state.failed) return this.props.children;
    return (
      <Page title="This page could not be shown" note="Your trials are safe on the server.">
        <Button onClick={() => location.reload()}>Reload</Button>
      </Page>
    );
  }
}

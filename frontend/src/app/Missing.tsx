import { Link } from "wouter";
import { Page } from "@/ui/Page";

export function Missing({ title, note }: { title: string; note: string }) {
  return (
    <Page title={title} note={note}>
      <Link href="/" className="link">
        Go to the first page
      </Link>
    </Page>
  );
}

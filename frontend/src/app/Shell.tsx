import { Scale } from "lucide-react";
import { Suspense, useEffect, useRef, type ReactNode } from "react";
import { Link, useLocation } from "wouter";
import type { Schemas } from "@/api/types";
import { SignedIn } from "@/features/session/SignIn";
import { Pending } from "@/ui/Notice";
import { Boundary } from "./Boundary";
import { ThemeButton } from "./ThemeButton";

const WIDTH = "mx-auto w-full max-w-6xl px-4 sm:px-8";

export function Shell({ session, children }: { session?: Schemas["Session"]; children: ReactNode }) {
  const [path] = useLocation();
  // The views of one trial are one page.
  const page = path.split("/").slice(0, 3).join("/");
  const main = useRef<HTMLElement>(null);
  const shown = useRef(page);
  useEffect(() => {
    if (shown.current === page) return;
    shown.current = page;
    scrollTo(0, 0);
    main.current?.focus({ preventScroll: true });
  }, [page]);

  const links = {
    "/": "New case",
    "/history": "History",
    "/calibration": "Calibration",
    ...(session?.operator && { "/monitor": "Monitor", "/settings": "Settings" }),
  };
  return (
    <div className="flex min-h-dvh flex-col">
      <header className="border-b">
        <a href="#main" className="link absolute z-20 -translate-y-full rounded bg-card p-3 focus:translate-y-0">
          Skip to the content
        </a>
        <div className={`${WIDTH} flex flex-wrap items-center gap-x-1 py-2.5`}>
          <Link href="/" className="me-auto flex items-center gap-2 font-serif text-[1.75rem] leading-9 font-semibold">
            <Scale className="size-6 text-brass" /> Verdict
          </Link>
          {session?.owner != null && (
            <nav
              aria-label="Main"
              className="flex flex-wrap sm:gap-1 max-sm:order-last max-sm:-mx-1.5 max-sm:mt-1 max-sm:basis-full"
            >
              {Object.entries(links).map(([href, text]) => (
                <Link
                  key={href}
                  href={href}
                  aria-current={href === page ? "page" : undefined}
                  className="rounded-lg px-1.5 py-2 text-[0.8125rem] font-medium text-soft hover:text-ink aria-[current]:bg-well aria-[current]:text-ink sm:px-3 sm:text-sm"
                >
                  {text}
                </Link>
              ))}
            </nav>
          )}
          <ThemeButton />
          {session?.owner != null && <SignedIn session={session} />}
        </div>
      </header>
      <main id="main" ref={main} tabIndex={-1} className={`${WIDTH} flex-1 py-8 sm:py-10`}>
        <Boundary key={page}>
          <Suspense fallback={<Pending />}>{children}</Suspense>
        </Boundary>
      </main>
      <footer className={`${WIDTH} pb-8 text-xs text-soft`}>
        A ruling is a model's reading of the record, not professional advice. Check its passages before you rely on it.
      </footer>
    </div>
  );
}

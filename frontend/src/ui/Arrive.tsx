import { LazyMotion, m, useReducedMotion } from "framer-motion";
import { createContext, use, type ReactNode } from "react";

const Moving = createContext(false);

/** `live` where content comes from events as they happen. Replayed content does not move. */
export function Motion({ live, children }: { live: boolean; children: ReactNode }) {
  const reduced = useReducedMotion();
  return (
    <LazyMotion strict features={() => import("./engine").then((module) => module.default)}>
      <Moving value={live && !reduced}>{children}</Moving>
    </LazyMotion>
  );
}

/** Settles new content into place. It is readable from its first frame. */
export function Arrive({ className, children }: { className?: string; children: ReactNode }) {
  return (
    <m.div
      className={className}
      initial={use(Moving) && { y: 10 }}
      animate={{ y: 0 }}
      transition={{ duration: 0.35, ease: "easeOut" }}
    >
      {children}
    </m.div>
  );
}

import { useState, type ComponentProps, type ReactNode } from "react";
import { Button } from "./Button";
import { Dialog } from "./Dialog";

interface Props extends Pick<ComponentProps<typeof Button>, "icon" | "look"> {
  text: string;
  title: string;
  /** On a narrow screen, the icon alone. */
  terse?: boolean;
  shape?: ComponentProps<typeof Dialog>["shape"];
  children: ReactNode;
}

/** A button and the dialog that it opens. The content is mounted only while the dialog is open. */
export function DialogButton({ text, title, terse, shape, children, ...button }: Props) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button
        {...button}
        aria-haspopup="dialog"
        className={terse ? "max-sm:px-2" : undefined}
        onClick={() => setOpen(true)}
      >
        <span className={terse ? "max-sm:sr-only" : undefined}>{text}</span>
      </Button>
      {open && (
        <Dialog title={title} shape={shape} onClose={() => setOpen(false)}>
          {children}
        </Dialog>
      )}
    </>
  );
}

import { useState, type ComponentProps, type ReactNode } from "react";
import { Button } from "./Button";
import { Dialog } from "./Dialog";

interface Props extends Pick<ComponentProps<typeof Button>, "icon" | "look"> {
  text: string;
  title: string;
  children: ReactNode;
}

/** A button and the dialog that it opens. The content is mounted only while the dialog is open. */
export function DialogButton({ text, title, children, ...button }: Props) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button {...button} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {text}
      </Button>
      {open && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          {children}
        </Dialog>
      )}
    </>
  );
}

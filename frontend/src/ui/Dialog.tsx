import { X } from "lucide-react";
import { useId, useLayoutEffect, useRef, type ReactNode } from "react";
import { useBackCloses } from "./back";
import { Button } from "./Button";

const SHAPES = {
  box: "m-auto max-h-[calc(100dvh-2rem)] w-[min(36rem,100vw-1.5rem)] rounded-xl border",
  wide: "m-auto h-[calc(100dvh-2rem)] max-h-none w-[min(76rem,100vw-1.5rem)] rounded-xl border",
  drawer: "ms-auto h-dvh max-h-none w-[min(38rem,100vw)] border-s",
  spread: "ms-auto h-dvh max-h-none w-screen border-s lg:w-[min(84rem,100vw-3rem)]",
};

export const SCROLLING = "space-y-4 overflow-y-auto p-5 -outline-offset-2 sm:px-7 sm:py-6";

interface Props {
  title: ReactNode;
  note?: ReactNode;
  shape?: keyof typeof SHAPES;
  /** The children lay themselves out, and scroll by themselves. */
  bare?: boolean;
  onClose: () => void;
  children: ReactNode;
}

/** Open while it is mounted. The browser traps the focus, and gives it back on closing. */
export function Dialog({ title, note, shape = "box", bare, onClose, children }: Props) {
  const ref = useRef<HTMLDialogElement>(null);
  const id = useId();
  useBackCloses(onClose);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);
  return (
    <dialog
      ref={ref}
      aria-labelledby={id}
      closedby="any"
      onClose={(event) => event.target === ref.current && !ref.current?.open && onClose()}
      className={`max-w-none flex-col bg-card text-ink shadow-2xl backdrop:bg-[#16120e]/45 open:flex ${SHAPES[shape]}`}
    >
      <header className="flex items-start gap-4 border-b px-5 py-4 sm:px-7">
        <div className="min-w-0 flex-1">
          <h2 id={id} dir="auto" className="text-2xl">
            {title}
          </h2>
          {note && <p className="aside">{note}</p>}
        </div>
        <Button look="quiet" icon={X} aria-label="Close" onClick={onClose} />
      </header>
      {bare ? (
        children
      ) : (
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard must be able to scroll it
        <div tabIndex={0} className={SCROLLING}>
          {children}
        </div>
      )}
    </dialog>
  );
}

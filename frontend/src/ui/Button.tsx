import { LoaderCircle, type LucideIcon } from "lucide-react";
import type { ComponentProps } from "react";

const LOOKS = {
  primary: "border-ink bg-ink text-page hover:bg-ink/85",
  plain: "border-edge/50 bg-card hover:bg-well",
  quiet: "border-transparent text-soft hover:bg-well hover:text-ink",
  danger: "border-against bg-against text-page hover:bg-against/90",
};

interface Props extends ComponentProps<"button"> {
  look?: keyof typeof LOOKS;
  icon?: LucideIcon;
  busy?: boolean;
}

export function Button({ look = "plain", icon: Icon, busy, className = "", children, onClick, ...rest }: Props) {
  return (
    <button
      type="button"
      // A busy button is not disabled, as that would drop the keyboard's focus.
      aria-disabled={busy || undefined}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      className={`inline-flex min-h-9 shrink-0 items-center justify-center gap-2 rounded-lg border text-sm font-medium transition-colors disabled:opacity-50 ${children ? "px-3 sm:px-3.5" : "min-w-9"} ${LOOKS[look]} ${className}`}
      {...rest}
    >
      {busy ? <LoaderCircle className="animate-spin" /> : Icon && <Icon />}
      {children}
    </button>
  );
}

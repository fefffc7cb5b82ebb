import { useId, type ComponentProps, type ReactNode } from "react";

interface Labelled {
  label: string;
  hint?: ReactNode;
}

export function TextArea({ label, hint, className = "", ...rest }: Labelled & ComponentProps<"textarea">) {
  const id = useId();
  return (
    <div className="space-y-1.5">
      <label htmlFor={id} className="block text-sm font-semibold">
        {label}
      </label>
      <textarea
        id={id}
        dir="auto"
        aria-describedby={hint ? `${id}-hint` : undefined}
        className={`field block field-sizing-content max-h-80 min-h-20 ${className}`}
        {...rest}
      />
      {hint && (
        <p id={`${id}-hint`} className="text-xs text-soft">
          {hint}
        </p>
      )}
    </div>
  );
}

interface SwitchProps extends Labelled {
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Switch({ label, hint, checked, onChange }: SwitchProps) {
  const id = useId();
  return (
    <div className="flex gap-3">
      <button
        id={id}
        type="button"
        role="switch"
        aria-checked={checked}
        aria-labelledby={`${id}-label`}
        aria-describedby={`${id}-hint`}
        onClick={() => onChange(!checked)}
        className="group flex h-6 w-10 shrink-0 items-center rounded-full border border-edge bg-well px-0.75 transition-colors aria-checked:border-brass aria-checked:bg-brass"
      >
        <span className="size-4 rounded-full bg-edge transition-transform group-aria-checked:translate-x-4 group-aria-checked:bg-card" />
      </button>
      <div className="min-w-0">
        <label id={`${id}-label`} htmlFor={id} className="text-sm font-semibold">
          {label}
        </label>
        <p id={`${id}-hint`} className="text-xs text-soft">
          {hint}
        </p>
      </div>
    </div>
  );
}

interface ChoiceProps<Value> extends Labelled {
  value: Value | undefined;
  options: { value: Value; text: string }[];
  onChange: (value: Value) => void;
}

export function Choice<Value extends string>({ label, hint, value, options, onChange }: ChoiceProps<Value>) {
  const name = useId();
  return (
    <fieldset className="min-w-0 space-y-1.5">
      <legend className="text-sm font-semibold">{label}</legend>
      <div className="grid grid-cols-2 gap-1.5 text-center sm:flex sm:flex-wrap">
        {options.map((option) => (
          <label
            key={option.value}
            className="relative rounded-lg border border-edge/50 px-3 py-1.5 text-sm outline-offset-2 outline-brass hover:bg-well has-checked:border-ink has-checked:bg-ink has-checked:text-page has-focus-visible:outline-2"
          >
            <input
              type="radio"
              name={name}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
              className="absolute inset-0 size-full cursor-pointer opacity-0"
            />
            <bdi>{option.text}</bdi>
          </label>
        ))}
      </div>
      {hint && <p className="text-xs text-soft">{hint}</p>}
    </fieldset>
  );
}

import { FileSearch, Repeat2, Scale } from "lucide-react";
import { useRef } from "react";
import { Examples } from "./Examples";
import { FilingForm } from "./FilingForm";

const PROMISES = [
  { icon: FileSearch, title: "Every quote is real.", text: "A citation opens your document at the passage." },
  { icon: Repeat2, title: "Both sides are heard.", text: "The judge votes with each side going first." },
  { icon: Scale, title: "A close call is called close.", text: "You are told what would settle it." },
];

export function Filing() {
  const question = useRef<HTMLTextAreaElement>(null);
  return (
    <div className="grid gap-x-14 gap-y-8 lg:grid-cols-[5fr_7fr] lg:grid-rows-[auto_1fr]">
      <title>Verdict</title>
      <header className="space-y-5 lg:pt-4">
        <h1 className="text-5xl leading-[1.02] sm:text-6xl">Put your decision on trial.</h1>
        <p className="text-lg text-soft">
          Two advocates argue it from your own documents. Witnesses test their claims. You get a ruling that you can
          check.
        </p>
        <ul className="hidden space-y-2.5 text-sm lg:block">
          {PROMISES.map(({ icon: Icon, title, text }) => (
            <li key={title} className="flex gap-3">
              <Icon className="mt-1 text-brass" />
              <span className="text-soft">
                <b className="block font-semibold text-ink">{title}</b> {text}
              </span>
            </li>
          ))}
        </ul>
      </header>
      <div className="min-w-0 lg:row-span-2">
        <FilingForm questionRef={question} />
      </div>
      <Examples onChosen={() => question.current?.focus()} />
    </div>
  );
}

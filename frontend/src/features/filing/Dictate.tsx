import { Mic, Square } from "lucide-react";
import { useEffect, useState } from "react";
import { Button } from "@/ui/Button";

interface Recognition extends EventTarget {
  lang: string;
  start(): void;
  stop(): void;
}
type Heard = Event & { results: SpeechRecognitionResultList };

const browser = window as {
  SpeechRecognition?: new () => Recognition;
  webkitSpeechRecognition?: new () => Recognition;
};
const Recogniser = browser.SpeechRecognition ?? browser.webkitSpeechRecognition;

const PROBLEMS: Record<string, string> = {
  "not-allowed": "The browser did not allow the microphone.",
  "audio-capture": "No microphone was found.",
  "no-speech": "Nothing was heard.",
};

/** Voice input, where the browser has it. */
export function Dictate({ onText }: { onText: (text: string) => void }) {
  const [listening, setListening] = useState<Recognition>();
  const [problem, setProblem] = useState("");
  useEffect(() => () => listening?.stop(), [listening]);
  if (!Recogniser) return null;

  const listen = () => {
    const recognition = new Recogniser();
    recognition.lang = navigator.language;
    recognition.addEventListener("result", (event) => onText((event as Heard).results[0]?.[0]?.transcript ?? ""));
    recognition.addEventListener("error", (event) =>
      setProblem(PROBLEMS[(event as ErrorEvent).error] ?? "The browser's speech service did not answer."),
    );
    recognition.addEventListener("end", () => setListening(undefined));
    recognition.start();
    setProblem("");
    setListening(recognition);
  };

  return (
    <div className="ms-auto flex items-center gap-2">
      <span role="status" className="text-xs text-soft">
        {listening ? "Listening. Your browser may send the audio to its maker." : problem}
      </span>
      <Button
        look="quiet"
        title="Uses your browser's speech service, which may send the audio to its maker"
        icon={listening ? Square : Mic}
        onClick={listening ? () => setListening(undefined) : listen}
      >
        {listening ? "Stop" : "Dictate"}
      </Button>
    </div>
  );
}

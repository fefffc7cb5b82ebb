import type { Schemas } from "@/api/types";

export type Provider = Schemas["ModelRequest"]["provider"];

interface About {
  text: string;
  hint: string;
  /** What an empty model means, if the provider has a default. */
  usualModel?: string;
  key?: "required" | "optional";
}

export const PROVIDERS: Record<Provider, About> = {
  embedded: {
    text: "Embedded",
    hint: "A small model on Verdict's own server. It needs no key, and sends your text nowhere.",
  },
  groq: {
    text: "Groq",
    hint: "Large models, hosted. A key is made at console.groq.com. Your text goes to Groq.",
    usualModel: "gpt-oss-120b and gpt-oss-20b",
    key: "required",
  },
  ollama: { text: "Ollama", hint: "Any model that you have pulled. Verdict's server must be able to reach it." },
  openai: { text: "OpenAI", hint: "Hosted, and billed by the token. Your text goes to OpenAI.", key: "required" },
  compatible: {
    text: "Another server",
    hint: "Any that speaks OpenAI's protocol, such as LM Studio, vLLM, llama.cpp or OpenRouter.",
    key: "optional",
  },
};

export type Tone = "for" | "against" | "brass" | "neutral" | "soft";

/** Sets the text colour. Borders and washes follow it through `current`. */
export const TONES: Record<Tone, string> = {
  for: "text-for",
  against: "text-against",
  brass: "text-brass",
  neutral: "text-neutral",
  soft: "text-soft",
};

import type { Citation, Coverage, Event, Format, Schemas, Side, Status, Verdict, Vote } from "@/api/types";

export const SIDES = ["prosecutor", "defense"] as const;
export const ACTS = ["Investigation", "Debate", "Cross-Examination", "Ruling", "Synthesis"] as const;
export type Act = (typeof ACTS)[number];

/** The debate and cross-examination of one proposition. A comparison has one for each option. */
export interface Hearing {
  option: number | null;
  name?: string;
  arguments: Partial<Record<Side, Schemas["Argument"]>>;
  examination?: Schemas["Examination"];
  testimony: Schemas["Testimony"][];
  /** Contested claims whose witness failed. */
  unheard: string[];
  answers: Schemas["Answer"][];
}

/** How far the reading of a long record has come. Sections end in any order. */
export interface Reading {
  sections: number;
  sectionsRead: number;
  latest?: Omit<Schemas["ReadingProgress"], "found">;
  /** For each point at issue, and last for whatever else the asker must know. */
  found: Citation[][];
}

export type Objection = Schemas["Objections"] & {
  agent: string;
  option: number | null;
  during: Act;
};

export interface Trial {
  decision: Schemas["Decision"];
  status: Status;
  format: Format;
  domain: string;
  colour?: string;
  models: string[];
  appeal?: Schemas["AppealReport"];
  retrialOf?: string;
  readingMode?: Schemas["Case"]["reading"];

  exhibits: Schemas["ExhibitSummary"][];
  webQueries: string[];
  proposition?: string;
  asker?: string;
  /** The points at issue as they were framed. Their findings come with the research. */
  questions: string[];
  advice: string[];
  reading?: Reading;
  /** Set once the reading has ended. */
  coverage?: Coverage;
  research?: Schemas["Research"];
  hearings: Hearing[];
  gate?: Schemas["GateDecision"];
  review?: Schemas["Review"];
  votes: Vote[];
  rankings: Schemas["Ranking"][];
  comparison?: Schemas["Comparison"];
  verdict?: Verdict;
  analysis?: Schemas["Analysis"];
  synthesis?: Schemas["Synthesis"];

  /** The headline, figures and notices, and what was checked. The server words them. */
  account?: Schemas["Account"] & Partial<Schemas["TrialAccount"]>;

  objections: Objection[];
  struck: Schemas["Struck"][];
  failure?: Schemas["Failure"];
  usage: Schemas["Usage"];
  /** Time at work, which leaves out the queue, a review and a mistrial. `since` is set while it runs. */
  clock: { seconds: number; since?: number };
  /** By agent. */
  waits: Record<string, Schemas["Wait"] & { until: number }>;
  download?: Schemas["Download"];
  queuePosition?: number;
  /** The stored events. A shared report has none. */
  log: Event[];
}

export const lastSeq = (trial?: Trial) => trial?.log.at(-1)?.seq ?? 0;

export const hasEnded = (status: Status) => status === "complete" || status === "error" || status === "cancelled";

export const isComparison = (trial: Trial) => trial.hearings.length > 1;

export const isArgued = (hearing: Hearing) => SIDES.every((side) => hearing.arguments[side]);

export const optionName = (trial: Trial, option: number) =>
  trial.hearings.find((hearing) => hearing.option === option)?.name ?? "Do nothing";

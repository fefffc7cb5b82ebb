import type { Result, Schemas } from "@/api/types";
import type { Hearing, Trial } from "./state";

const UNHEARD: Hearing = { option: null, arguments: {}, testimony: [], unheard: [], answers: [] };

function blank(filed: Schemas["Case"] | Result): Trial {
  return {
    decision: filed.decision,
    status: "created",
    format: filed.output_format,
    domain: filed.domain,
    models: [],
    retrialOf: filed.retrial_of ?? undefined,
    exhibits: filed.exhibits,
    webQueries: [],
    questions: [],
    advice: [],
    hearings: [UNHEARD],
    votes: [],
    rankings: [],
    objections: [],
    struck: [],
    usage: { calls: 0, tokens: 0, cost_usd: 0, unpriced_calls: 0 },
    clock: { seconds: 0 },
    waits: {},
    log: [],
  };
}

/** A trial as it was filed. */
export function opened(filed: Schemas["Case"]): Trial {
  const { options, appeal } = filed;
  return {
    ...blank(filed),
    readingMode: filed.reading,
    hearings: options.length ? options.map((name, index) => ({ ...UNHEARD, option: index + 1, name })) : [UNHEARD],
    appeal: appeal ? { session_id: appeal.session_id, grounds: appeal.grounds, changes: null } : undefined,
  };
}

/** A trial as its Result tells it. */
export function reported(result: Result): Trial {
  return {
    ...blank(result),
    status: result.status,
    colour: result.colour ?? undefined,
    models: [...new Set(result.models.map((choice) => choice.model))],
    appeal: result.appeal ?? undefined,
    webQueries: result.web_queries,
    proposition: result.proposition ?? undefined,
    asker: result.asker,
    advice: result.advice,
    // With no findings, it only counts what some prompt held.
    coverage: result.points.length ? result.coverage : undefined,
    research: result.research_package ?? undefined,
    hearings: result.options.length
      ? result.options.map((heard) => ({ ...told(heard), option: heard.option, name: heard.name }))
      : [{ ...told(result), examination: result.examination ?? undefined, unheard: unheard(result) }],
    gate: result.gate ?? undefined,
    review: result.review ?? undefined,
    votes: result.verdict?.votes ?? [],
    rankings: result.comparison?.rankings ?? [],
    comparison: result.comparison ?? undefined,
    verdict: result.verdict ?? undefined,
    analysis: result.analysis ?? undefined,
    synthesis: result.synthesis ?? undefined,
    struck: result.struck,
    failure: result.failure ?? undefined,
    usage: result.usage,
  };
}

const told = (heard: Result | Schemas["OptionHearing"]): Hearing => ({
  ...UNHEARD,
  arguments: { prosecutor: heard.prosecutor_argument ?? undefined, defense: heard.defense_argument ?? undefined },
  testimony: heard.witness_reports,
  answers: heard.answers,
});

const unheard = ({ gate, examination, witness_reports: reports }: Result) =>
  (gate && examination ? examination.contested : [])
    .map((summons) => summons.claim_id)
    .filter((id) => !reports.some((report) => report.claim_id === id));

import type { components } from "./generated/schema";

export type Schemas = components["schemas"];

export type Event = Schemas["Event"];
export type Result = Schemas["Result"];
export type Citation = Schemas["Citation"];
export type Coverage = Schemas["Coverage"];
export type Point = Schemas["Point"];
export type Verdict = Schemas["Verdict"];
export type Vote = Schemas["Vote"];
export type Ruling = Verdict["ruling"];
export type Status = Result["status"];
export type Format = Result["output_format"];
export type Side = Schemas["Argument"]["agent"];

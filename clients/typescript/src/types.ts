import type { components } from "./schema.js";

export type Schemas = components["schemas"];
export type Table = Schemas["Table"];
export type Move = Schemas["Move"];
export type Event = Schemas["Event"];
export type Update = Schemas["Update"];

export { Client, type FollowOptions, type Page } from "./client.js";
export { MazzoError, MovedOn, NoAnswer, Refused } from "./errors.js";
export type { operations, paths } from "./schema.js";
export type { Options } from "./transport.js";
export type { Event, Move, Schemas, Table, Update } from "./types.js";

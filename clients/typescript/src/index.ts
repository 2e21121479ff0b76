export { Client, type FollowOptions, type Page } from "./client.js";
export { MazzoError, MovedOn, NoAnswer, OAuthRefused, Refused } from "./errors.js";
export { OAuth, type OAuthOptions } from "./oauth.js";
export type { operations, paths } from "./schema.js";
export type { Options } from "./transport.js";
export type { Event, Move, Schemas, Table, Update } from "./types.js";
export { type Report, readExport, successors, verify } from "./verify/index.js";

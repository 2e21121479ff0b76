// The little of Node that folderStore.ts uses, so that the rest of the package cannot come to depend on Node's types.
declare module "node:fs/promises" {
  type Handle = { writeFile(text: string): Promise<void>; sync(): Promise<void>; close(): Promise<void> };
  export function link(existing: string, name: string): Promise<void>;
  export function mkdir(path: string, options: { recursive: true; mode: number }): Promise<string | undefined>;
  export function open(path: string, flags: string, mode?: number): Promise<Handle>;
  export function readdir(path: string): Promise<string[]>;
  export function readFile(path: string, encoding: "utf8"): Promise<string>;
  export function rm(path: string, options: { force: true; recursive?: true; maxRetries?: number }): Promise<void>;
}

declare module "node:path" {
  export function dirname(path: string): string;
  export function resolve(...paths: string[]): string;
}

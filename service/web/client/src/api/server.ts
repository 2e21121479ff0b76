import { useEffect } from "preact/hooks";
import { watched } from "../ui/watched";
import { api, ok } from "./client";
import { session } from "./session";
import type { Schemas } from "./types";

const known = watched<Schemas["ServerTerms"] | null | undefined>(undefined);
let asked = false;

function ask() {
  asked = true;
  ok(api.GET("/v1/server")).then(known.set, () => {
    asked = false; // so that the next page asks again
    known.set(null);
  });
}

/** Whom the server lets in, for a visitor with no account. It is undefined at first, and null if the server is away. */
export function useServer() {
  const me = session.use();
  useEffect(() => {
    if (!me && !asked) ask();
  }, [me]);
  return known.use();
}

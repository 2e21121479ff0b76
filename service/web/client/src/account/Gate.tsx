import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { useServer } from "../api/server";
import { session } from "../api/session";
import { Loading } from "../ui/parts";
import { destination } from "./destination";
import { SignedIn } from "./SignIn";

/** On a private server a visitor signs in first. The address stays, so a link still leads where it did. */
export function Gate({ children }: { children: ComponentChildren }) {
  const [me, server] = [session.use(), useServer()];
  const stopped = !me && !!server?.private;
  useEffect(() => destination.set(stopped ? location.hash : ""), [stopped]);
  if (!me && server === undefined) return <Loading />;
  return stopped ? <SignedIn>{children}</SignedIn> : children;
}

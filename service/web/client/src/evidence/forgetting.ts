import { useLayoutEffect } from "preact/hooks";
import { client } from "../api/client";
import { eraseStore, unstored } from "./store";

/** Erases a player's evidence once they are no longer the one who is signed in. Every tab does, since any may be writing. */
export function useForgetting(player?: string) {
  const isLost = unstored.use() === "lost";
  useLayoutEffect(() => {
    if (!player) return;
    return () => {
      eraseStore(player);
      client.forgetEvidence(player);
    };
  }, [player]);
  useLayoutEffect(() => {
    // The library would not keep again the copies that it has put on the disk.
    if (player && isLost) client.forgetEvidence(player);
  }, [isLost]);
}

import { useLayoutEffect } from "preact/hooks";
import { client } from "../api/client";
import { eraseStore, unstored } from "./store";

/** Keeps a player's evidence for as long as they are signed in. Every tab erases it then, since any may be writing. */
export function useDevice(player?: string) {
  const isLost = unstored.use() === "lost";
  useLayoutEffect(() => {
    if (!player) return;
    // An unsigned command is excused if it is older than the key. If this fails, the key is made on first use.
    client.deviceKey().catch(() => {});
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

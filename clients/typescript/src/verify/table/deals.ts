import { type Data, type Export, streamOf } from "../types.js";
import { Draws } from "./draws.js";
import type { Round } from "./entropy.js";
import { createdOf } from "./games.js";
import { checkMediatore } from "./mediatore.js";
import { checkMei } from "./mei.js";

export function checkDeals(file: Export, rounds: readonly Round[], seeds: readonly string[]) {
  const { game, sealed } = createdOf(file);
  let dealer: number | undefined;
  for (const [index, round] of rounds.entries()) {
    const draws = (label: string) =>
      new Draws(seeds[index] as string, streamOf(file), index + 1, label, round.entropies);
    if (game === "mei") {
      checkMei(round, draws, file.card_set as Data);
    } else {
      dealer = dealer === undefined ? draws("dealer").below(4) : (dealer + 1) % 4;
      checkMediatore(round, draws, dealer, Boolean(sealed));
    }
  }
}

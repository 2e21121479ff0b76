import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { canonical } from "../canonical.js";

const WORDS = 2 ** 32;

/** The random numbers of one label in one round. */
export class Draws {
  readonly key: Uint8Array;
  private taken = 0;
  private block: DataView = new DataView(new ArrayBuffer(0));

  constructor(seed: string, table: string, round: number, label: string, entropies: readonly string[]) {
    this.key = hmac(sha256, hexToBytes(seed), utf8ToBytes(canonical([table, round, label, entropies])));
  }

  private word(): number {
    if (this.taken % 8 === 0) {
      const counter = new Uint8Array(4);
      new DataView(counter.buffer).setUint32(0, this.taken / 8);
      this.block = new DataView(hmac(sha256, this.key, counter).slice().buffer);
    }
    return this.block.getUint32((this.taken++ % 8) * 4);
  }

  below(n: number): number {
    for (;;) {
      const word = this.word();
      if (word < WORDS - (WORDS % n)) return word % n;
    }
  }

  shuffle(cards: readonly string[]): string[] {
    const deck = [...cards];
    for (let i = deck.length - 1; i > 0; i--) {
      const j = this.below(i + 1);
      [deck[i], deck[j]] = [deck[j] as string, deck[i] as string];
    }
    return deck;
  }
}

export type DrawsOf = (label: string) => Draws;

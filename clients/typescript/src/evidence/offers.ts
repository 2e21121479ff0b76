// What a player brings to a seat: entropy, a secret's hash and a deck. Each is stored before it is sent.
import { Refused } from "../errors.js";
import { newKey } from "../transport.js";
import { same, withoutNulls } from "../verify/canonical.js";
import { canonical, sha256Hex, termsOf } from "../verify/index.js";
import { isObject } from "../verify/types.js";
import type { Context } from "./context.js";
import { newSecret } from "./device.js";
import type { Offer } from "./journal.js";
import type { Reader } from "./reader.js";
import { digest } from "./shelf.js";
import { type Deliver, sendSigned } from "./signing.js";
import { tableAsShown } from "./statements.js";
import type { Data } from "./types.js";

export const requestOf = (key: string, what: object) => digest(`${key} ${canonical(what)}`);

/** A caller who gives their own `entropy_hash` reveals it themselves. */
export async function newOffer(reader: Reader, body: Data, terms: Data, cardSet?: string): Promise<Offer> {
  const secret = terms.sealed && !body.entropy_hash ? newSecret() : undefined;
  return {
    entropy: body.entropy ?? newKey(),
    entropy_hash: secret ? sha256Hex(secret) : body.entropy_hash,
    secret,
    deck: typeof body.deck === "string" ? await namedDeck(reader, body.deck, cardSet) : body.deck,
    terms: [terms],
  };
}

export const offered = (body: Data, { entropy, entropy_hash }: Offer) => ({ ...body, entropy, entropy_hash });

export async function sit(context: Context, body: Data, key: string, deliver: Deliver): Promise<void> {
  const { device, journal, reader } = context;
  const [request, { terms }] = [requestOf(key, body), await tableAsShown(context)];
  let sent = body;
  if (!body.bot) {
    const offer = await newOffer(reader, body, terms, (terms.options as Data | null)?.card_set);
    sent = offered(body, await journal.offers.add(request, offer, { durable: true }));
  }
  const { entropy = "", entropy_hash, bot } = sent;
  const statement = { type: "sit", ...withoutNulls({ player: device.player, entropy, entropy_hash, bot, terms }) };
  await sendSigned(context, { request, statement, body: sent }, deliver);
}

/** Whether `table_created` has the terms that the offer was made on. */
export const hasTerms = (created: Data, offer: Offer) => offer.terms.every((some) => isWithin(some, termsOf(created)));

function isWithin(some: unknown, all: unknown): boolean {
  if (!isObject(some) || !isObject(all)) return same(some, all);
  return Object.entries(some).every(([name, value]) => isWithin(value, all[name]));
}

/** Whether a `player_seated` has what was sent. */
export const isSeatedAs = (seated: Data, offer: Offer) =>
  seated.entropy === offer.entropy && same(seated.entropy_hash, offer.entropy_hash);

/** A saved deck comes before a ready-made one, as on the server. It is undefined if it cannot be known. */
async function namedDeck(reader: Reader, id: string, cardSet = "starter"): Promise<Data | undefined> {
  try {
    return (await reader.get(`/v1/decks/${encodeURIComponent(id)}`)).cards;
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    if (error.status !== 404) return;
  }
  try {
    const { decks } = await reader.get(`/v1/card-sets/${encodeURIComponent(cardSet)}`);
    return decks.find((deck: Data) => deck.id === id)?.cards;
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
  }
}

// A seek's offer waits here until its table is known, and then moves to that table's journal.
import { isHex } from "../verify/crypto.js";
import type { Device } from "./device.js";
import type { Journal, Offer } from "./journal.js";
import { newOffer, offered, requestOf } from "./offers.js";
import type { Reader } from "./reader.js";
import type { Data } from "./types.js";

const MOST_SEEKS = 100;

function sought({ game, options, turn_seconds, rated = false, sealed = false }: Data): Data {
  // The server replaces a card set's name with its hash.
  const { card_set, ...others } = options ?? {};
  const given = isHex(card_set, 64) ? options : others;
  return {
    game,
    options: given,
    turn_seconds,
    rated,
    sealed,
    stake: null,
    book: null,
    forfeit: null,
    substitutes: false,
  };
}

/** Gives the body to send, and a function to call with the seek that the server answers. */
export async function offerToSeek(device: Device, reader: Reader, body: Data, key: string) {
  const { seeks } = device;
  const seek = seeks.shelf(requestOf(key, body));
  const offer: Offer = { ...(await newOffer(reader, body, sought(body), body.options?.card_set)), seek: true };
  const kept = await seek.add("offer", offer, { durable: true });
  await seeks.trim(MOST_SEEKS, (name) => seeks.shelf(name).keptAt("offer"));
  const answered = ({ id, options, turn_seconds }: Data) =>
    seek.add("answer", { id, terms: { options, turn_seconds } });
  return { body: offered(body, kept), answered };
}

/** Moves the offer of the seek that has this id or this hash. Only one table ever gets it, so a secret has one use. */
export async function claimSeek(device: Device, journal: Journal, by: { id?: string; hash?: string }): Promise<void> {
  for (const name of await device.seeks.names()) {
    const seek = device.seeks.shelf(name);
    if (await seek.get("moved")) continue;
    const [offer, answer] = [await seek.get<Offer>("offer"), await seek.get<Data>("answer")];
    if (!offer || !((by.id && by.id === answer?.id) || (by.hash && by.hash === offer.entropy_hash))) continue;
    if ((await seek.add("table", journal.id, { durable: true })) !== journal.id) return;
    await device.begin(journal);
    await journal.offers.add(name, { ...offer, terms: [...offer.terms, answer?.terms ?? {}] }, { durable: true });
    await seek.add("moved", true);
    return;
  }
}

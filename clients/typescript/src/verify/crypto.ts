// Not crypto.subtle, which pages on plain http lack. Keys, hashes and signatures are in hex, and texts are used as UTF-8.
import * as ed25519 from "@noble/ed25519";
import { sha256, sha512 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";

ed25519.hashes.sha512 = sha512 as typeof ed25519.hashes.sha512;

export const isHex = (value: unknown, length: number): value is string =>
  typeof value === "string" && value.length === length && /^[0-9a-f]*$/.test(value);

export const sha256Hex = (data: string | Uint8Array) =>
  bytesToHex(sha256(typeof data === "string" ? utf8ToBytes(data) : data));

/** A private key is any 32 random bytes. */
export const publicKey = (privateKey: string) => bytesToHex(ed25519.getPublicKey(hexToBytes(privateKey)));

export const sign = (privateKey: string, text: string) =>
  bytesToHex(ed25519.sign(utf8ToBytes(text), hexToBytes(privateKey)));

/** By the rules of ZIP 215, which accept every signature that the server's OpenSSL does. */
export function isSigned(key: unknown, text: string, signature: unknown): boolean {
  if (!isHex(key, 64) || !isHex(signature, 128)) return false;
  return ed25519.verify(hexToBytes(signature), utf8ToBytes(text), hexToBytes(key), { zip215: true });
}

import { blake256 } from '@noble/hashes/blake1.js'
import { ripemd160 } from '@noble/hashes/legacy.js'
import { sha256 } from '@noble/hashes/sha2.js'

export function hash160(bytes: Uint8Array): Uint8Array {
  return ripemd160(sha256(bytes))
}

/** Decred puts BLAKE-256 wherever Bitcoin has SHA-256. */
export function decredHash160(bytes: Uint8Array): Uint8Array {
  return ripemd160(blake256(bytes))
}

import type { SeedScheme } from '../registry/recipes.ts'
import type { KeyRecord } from '../registry/types.ts'
import type { PrivateKey } from './curve.ts'
import type { Seed } from './seeds.ts'

export interface EncryptedKey {
  encrypted: string
  passphrase: string
}

/** What every key form and every recipe comes down to. */
export type Material = PrivateKey | EncryptedKey | Seed

/** A phrase with the passphrase and the rounds of the record's wallet. */
export function recordedSeed(key: KeyRecord, scheme: SeedScheme, phrase: string): Seed {
  return { scheme, phrase, passphrase: key.passphrase, rounds: key.seedRounds }
}

import { join } from 'node:path'
import { type Environment, readText } from './setting-readers.ts'

export interface BountySettings {
  /** An SQLite path, a `postgres://` URL, or `off`. */
  database: string
}

export function readBountySettings(env: Environment, userDataDir: string): BountySettings {
  return { database: readText(env, 'PUZZLES_BOUNTY_DB') ?? join(userDataDir, 'bounty.sqlite') }
}

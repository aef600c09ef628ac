import * as z from 'zod'
import { exactText, hex, hex32, text } from './values.ts'

export const recipeSchema = z.strictObject({
  kind: z.enum(['sha256-brainwallet', 'sha256-bip39', 'md5-bip39', 'warpwallet', 'bip38', 'bip39', 'electrum', 'other']),
  input: exactText.optional().describe('The published answer, exactly as it is hashed.'),
  note: text.optional(),
}).describe('How an answer becomes the key. An unsolved puzzle may have one without input.')

export const keySchema = z.strictObject({
  bits: z.int().min(1).max(256).optional().describe('The author bounded the key to 2^(bits-1) .. 2^bits-1.'),
  range: z.tuple([hex, hex]).optional().describe('Any other published bound.'),
  hex: hex32.optional(),
  wif: text.optional(),
  mini: text.optional(),
  bip38: text.optional(),
  passphrase: exactText.optional(),
  salt: exactText.optional(),
  mnemonic: text.optional(),
  entropy: hex.optional(),
  path: text.regex(/^m(?:\/\d+'?)*$/, 'expected a derivation path such as m/44\'/0\'/0\'/0/0').optional(),
  xpub: text.optional(),
  shares: z.strictObject({
    threshold: z.int().min(1),
    total: z.int().min(1),
    published: z.array(z.strictObject({ index: z.int().min(0), data: exactText })),
  }).optional(),
  recipe: recipeSchema.optional(),
  derived: z.boolean().optional().describe('Nobody published the key: it was rebuilt from the published recipe.'),
})

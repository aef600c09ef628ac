import { counted, exact } from '../../core/text.ts'
import { bitRange, publicKeyFormat, wifOf } from '../../registry/derived.ts'
import type { KeyRecord, Puzzle } from '../../registry/types.ts'
import { field, type Optional } from './lines.ts'

function exactField(name: string, value: string | undefined): string | undefined {
  return field(name, value !== undefined && exact(value))
}

function sharesLine({ shares }: KeyRecord): string | undefined {
  if (!shares) return undefined
  const published = shares.published.map(({ index, data }) => `${index}: ${exact(data)}`).join('; ')
  return field('shares', `${shares.published.length} of ${shares.total} published, ${shares.threshold} needed${published && `: ${published}`}`)
}

/** The private key in its first recorded form, then every other form. Absent keys say so, or a model fills them from memory. */
export function keyLines(puzzle: Puzzle): Optional[] {
  const { publicKey, key = {} } = puzzle
  const [first, ...others] = [
    { form: 'hex', label: 'hex', value: key.hex },
    { form: 'wif', label: 'wif', value: wifOf(puzzle) },
    { form: 'bip38', label: 'encrypted wif', value: key.bip38 },
    { form: 'seed phrase', label: 'seed phrase', value: key.mnemonic },
    { form: 'mini', label: 'mini key', value: key.mini },
  ].filter(({ value }) => value)
  return [
    field('public key', publicKey ? `${publicKey} (${publicKeyFormat(publicKey)})` : 'unknown'),
    field('private key', first ? `${first.value} (${first.form}${key.derived ? ', derived from the published recipe' : ''})` : 'unknown'),
    ...others.map(({ label, value }) => field(label, value)),
    exactField(key.mnemonic ?? key.entropy ? 'seed passphrase' : 'passphrase', key.passphrase),
    exactField('salt', key.salt),
    field('derivation path', key.path),
    field('xpub', key.xpub),
    field('entropy', key.entropy),
    sharesLine(key),
    field('recipe', key.recipe && [key.recipe.kind, key.recipe.note].filter(Boolean).join('. ')),
    exactField('recipe input', key.recipe?.input),
  ]
}

export function keyRangeLine({ key }: Puzzle): string | undefined {
  if (!key?.bits) return field('key range', key?.range && `${key.range.join('..')} (hex)`)
  return field('key range', `${bitRange(key.bits).map(bound => bound.toString(16)).join('..')} (hex, ${counted(key.bits, 'bit')})`)
}

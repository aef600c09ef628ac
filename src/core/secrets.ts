const BASE58 = '[1-9A-HJ-NP-Za-km-z]'

const KEY_SHAPES = [
  // 256 bits in hex or decimal, give or take a slip. A public key (02 or 03 + 64, 04 + 128) is no secret.
  '(?!0[23][0-9a-fA-F]{64}\\b|04[0-9a-fA-F]{128}\\b)(?:0[xX])?[0-9a-fA-F]{48,}',
  // WIF on every chain, BIP38 and extended private keys, then mini keys.
  `(?:[5KL6TQ]|Pm|[xyzYZ]prv)${BASE58}{48,}`,
  `S(?:${BASE58}{21}|${BASE58}{25}|${BASE58}{29})`,
]
const KEY = new RegExp(`(?<![0-9A-Za-z])(?:${KEY_SHAPES.join('|')})(?![0-9A-Za-z])`)

// The key of a range puzzle is often written without its padding. 40 digits are a hash160 or an EVM address.
const SHORT_KEY = /^(?:0x)?(?![0-9a-f]{40}$)[0-9a-f]{16,47}$/i

// Word lists in Latin script have 3 to 13 letters a word; the others go down to one character.
const SEED_WORD = /^(?:[\p{Script=Latin}\p{M}]{3,13}|[^\p{Script=Latin}]{1,12})$/u
const SHORTEST_SEED = 11

function holdsSeedPhrase(text: string): boolean {
  let run = 0
  for (const [word] of text.matchAll(/[\p{L}\p{M}]+/gu)) {
    run = SEED_WORD.test(word) ? run + 1 : 0
    if (run >= SHORTEST_SEED) return true
  }
  return false
}

/** Whether `text` holds something shaped like a private key or a seed phrase. It errs towards yes. */
export function looksSecret(text: string): boolean {
  return KEY.test(text) || SHORT_KEY.test(text.trim()) || (/[\s,]/.test(text) && holdsSeedPhrase(text))
}

import { bech32, bech32m } from '@scure/base'
import type { AddressCodec, AddressKind } from './codec.ts'

const WITNESS_VERSIONS: Partial<Record<AddressKind, number>> = { p2wpkh: 0, p2wsh: 0, p2tr: 1 }

function kindOf(version: number, length: number): AddressKind | undefined {
  if (version === 0) return ({ 20: 'p2wpkh', 32: 'p2wsh' } as const)[length]
  if (version > 16 || length < 2 || length > 40) return undefined
  return version === 1 && length === 32 ? 'p2tr' : 'witness'
}

/** BIP-173 for witness version 0, BIP-350 for the later ones. */
export function segwitCodec(prefix: string): AddressCodec {
  return {
    decode(text) {
      const coder = text[prefix.length + 1]?.toLowerCase() === 'q' ? bech32 : bech32m
      const decoded = coder.decodeUnsafe(text)
      if (!decoded || decoded.prefix !== prefix) return undefined
      const [version, ...words] = decoded.words
      const payload = coder.fromWordsUnsafe(words)
      if (version === undefined || !payload) return undefined
      const kind = kindOf(version, payload.length)
      return kind && { kind, payload }
    },
    encode({ kind, payload }) {
      const version = WITNESS_VERSIONS[kind]
      if (version === undefined) return undefined
      const coder = version === 0 ? bech32 : bech32m
      return coder.encode(prefix, [version, ...coder.toWords(payload)])
    },
  }
}

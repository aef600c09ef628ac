/** `withPubkey` is the flag `with-pubkey`. */
export function flagOf(parameter: string): string {
  return parameter.replace(/[A-Z]/g, letter => `-${letter.toLowerCase()}`)
}

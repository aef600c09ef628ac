import { oneLine } from '../../src/core/text.ts'

export const XML_DECLARATION = '<?xml version="1.0" encoding="utf-8"?>'

/** Text for an element or an attribute, in XML and in HTML. */
export function escapeXml(text: string): string {
  return oneLine(text).replace(/[&<>"']/g, character => `&#${character.charCodeAt(0)};`)
}

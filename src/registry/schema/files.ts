import * as z from 'zod'
import { hex32, moment, text, url } from './values.ts'

export const fileName = text.max(100).regex(/^[^./\\\p{C}][^/\\\p{C}]*$/u, 'expected a plain file name')

export const fileSchema = z.strictObject({
  role: z.enum(['image', 'hint', 'solution', 'stage']),
  name: fileName,
  bytes: z.int().min(0).optional(),
  sha256: hex32.optional(),
  mirror: url.optional().describe('A copy at a fixed commit.'),
  origin: url.optional().describe('Where the author put it.'),
  archive: url.optional(),
})

export const sourceSchema = z.strictObject({
  url,
  about: z.enum(['puzzle', 'author']).default('puzzle'),
  published: moment.optional(),
  archive: url.optional().describe('A Wayback capture.'),
  copy: url.optional().describe('A Markdown reading copy at a fixed commit.'),
})

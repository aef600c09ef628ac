import { discoverAndLoadExtensions } from '@earendil-works/pi-coding-agent'
import { tempFolder } from './folders.ts'

/** Loads the package in `dir` as Pi does, through its manifest, and returns the tools by name. */
export async function loadInPi(dir) {
  const { extensions, errors } = await discoverAndLoadExtensions([dir], tempFolder(), tempFolder())
  if (errors.length > 0) throw new Error(JSON.stringify(errors))
  return new Map([...extensions[0].tools].map(([name, { definition }]) => [name, definition]))
}

import { mkdir, readFile, rename, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'

export const root: string = join(import.meta.dirname, '..')

/** Replaces a file in one step and only if it changes, so that a running dev server never reads half of it. */
export async function writeGenerated(path: string, text: string): Promise<void> {
  const target = join(root, path)
  if (await readFile(target, 'utf8').catch(() => undefined) === text) return
  await mkdir(dirname(target), { recursive: true })
  await writeFile(`${target}.${process.pid}`, text)
  await rename(`${target}.${process.pid}`, target)
}

/** Writes `.build/<name>.js`, which exports `value`, and its type. `type` may `import()` relative to `.build/`. */
export async function writeModule(name: string, value: unknown, type: string): Promise<void> {
  // V8 reads a JSON string faster than the same object literal.
  await writeGenerated(`.build/${name}.js`, `export default JSON.parse(${JSON.stringify(JSON.stringify(value))})\n`)
  await writeGenerated(`.build/${name}.d.ts`, `declare const value: ${type}\nexport default value\n`)
}

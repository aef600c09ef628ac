import { once } from 'node:events'
import { join } from 'node:path'
import { openRegistry } from '../src/dataset/open.ts'
import type { Figure } from './figure.ts'
import { type Call, drive, toolCall } from './load.ts'
import { builtCli, startServer } from './processes.ts'

const CALLS = 100_000
const READINGS = 10

export async function measure(): Promise<Figure[]> {
  const { puzzles } = await openRegistry()
  function mixedCall(index: number): Call {
    const { id, address } = puzzles[Math.floor(index / 11) % puzzles.length] ?? {}
    const mix: [string, object][] = [
      ['puzzles_show', { id }], ['puzzles_show', { id: address }], ['puzzles_show', { id: `miss-${index}` }],
      ['puzzles_hints', { id }], ['puzzles_verify', { id }], ['puzzles_assets', { id }], ['puzzles_balance', { id }],
      ['puzzles_list', { query: `atbash ${index}` }], ['puzzles_list', { status: 'unsolved', sort: 'bits' }],
      ['get-page', { path: `/collections/${id}` }], ['puzzles_mentions', { query: id }],
    ]
    const [name = '', args = {}] = mix[index % mix.length] ?? []
    return toolCall(name, args, index % 4 === 0 ? '2026-07-28' : '2025-11-25')
  }

  const server = await startServer(['--expose-gc', '--import', join(import.meta.dirname, 'heap-probe.ts'), builtCli, 'serve'], { PUZZLES_RATE_LIMIT: '0' })
  const megabytes: number[] = []
  try {
    for (let done = 0; done < CALLS; done += CALLS / READINGS) {
      await drive(server.origin, index => index < CALLS / READINGS ? mixedCall(done + index) : undefined)
      server.child.send('heap')
      megabytes.push((await once(server.child, 'message'))[0] / 2 ** 20)
    }
  }
  finally {
    await server.stop()
  }
  const [half = 0, end = 0] = [megabytes[READINGS / 2 - 1], megabytes.at(-1)]
  return [
    { name: 'heap after 100,000 mixed calls', value: end, unit: 'MB', atMost: 200, detail: `every 10,000: ${megabytes.map(size => size.toFixed(1)).join(' ')}` },
    { name: 'heap at the end over heap at half-way', value: end / half, unit: 'x', atMost: 1.05 },
  ]
}

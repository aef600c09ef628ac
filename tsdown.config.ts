import { defineConfig } from 'tsdown'
import { bundledLicences } from './scripts/bundled-licences.ts'

const library = { index: 'src/entries/index.ts', tools: 'src/entries/tools.ts', mcp: 'src/entries/mcp.ts' }

// Everything is bundled: the package installs nothing else, and a command starts from a few files.
const common = {
  platform: 'node',
  target: 'node20.19',
  tsconfig: 'tsconfig.source.json',
  fixedExtension: false,
  logLevel: 'warn',
  deps: { onlyBundle: false, neverBundle: ['playwright-core', 'pg-native'] },
} as const

export default defineConfig([
  {
    ...common,
    entry: { ...library, cli: 'src/cli/main.ts', pi: 'src/extensions/pi.ts', omp: 'src/extensions/omp.ts' },
    dts: false,
    minify: true,
    plugins: [bundledLicences()],
  },
  { ...common, entry: library, dts: { emitDtsOnly: true } },
])

import { defineConfig } from 'tsdown'
import { bundledLicences } from './scripts/bundled-licences.ts'

const common = { platform: 'node', target: 'node20.19', tsconfig: 'tsconfig.source.json', fixedExtension: false, logLevel: 'warn' } as const
const deps = { onlyBundle: false, neverBundle: ['playwright-core', 'pg-native'] } as const

export default defineConfig([
  // The command and the extensions bundle every library, as Node starts faster from a few files.
  {
    ...common,
    entry: { cli: 'src/cli/main.ts', pi: 'src/extensions/pi.ts', omp: 'src/extensions/omp.ts' },
    deps: { ...deps, alwaysBundle: [/^(?:zod|@modelcontextprotocol\/server)\b/] },
    dts: false,
    minify: true,
    plugins: [bundledLicences()],
  },
  // The library shares the MCP SDK and Zod with its user, as their types are part of its own.
  {
    ...common,
    entry: { 'lib/index': 'src/entries/index.ts', 'lib/tools': 'src/entries/tools.ts', 'lib/mcp': 'src/entries/mcp.ts' },
    outputOptions: { chunkFileNames: 'lib/[name]-[hash].js' },
    checks: { bundlerTimings: false },
    deps,
    dts: true,
  },
])

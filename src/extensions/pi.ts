import { type HostTool, loadHostTools } from './host.ts'

interface PiApi {
  registerTool: (tool: HostTool & { promptSnippet: string }) => void
}

export default async function puzzles(pi: PiApi): Promise<void> {
  for (const tool of await loadHostTools()) {
    pi.registerTool({ ...tool, promptSnippet: tool.description.replace(/\. .*/s, '.') })
  }
}

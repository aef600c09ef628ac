import type { Parameters } from '../core/parameters.ts'
import { defineTool, type Tool, type ToolSpec } from '../core/tool.ts'
import type { ToolContext } from './context.ts'

export type PuzzleTool<Details = unknown> = Tool<ToolContext, Details>

interface PuzzleToolSpec<P extends Parameters, Details> extends Omit<ToolSpec<ToolContext, P, Details>, 'annotations'> {
  /** The tool reaches third parties. */
  openWorld?: boolean
}

/** Every tool of the registry is read-only and idempotent. */
export function definePuzzleTool<const P extends Parameters, Details>({ openWorld = false, ...spec }: PuzzleToolSpec<P, Details>): PuzzleTool<Details> {
  return defineTool({ ...spec, annotations: { readOnlyHint: true, idempotentHint: true, openWorldHint: openWorld } })
}

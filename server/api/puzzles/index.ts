import { listTool } from '../../../src/tools/list.ts'

export default definePublicRoute(async (context, event) => {
  const { ids, ...page } = (await listTool.execute(getQuery(event), context)).details
  return { ...page, puzzles: ids.map(id => context.registry.puzzlesById.get(id)) }
})

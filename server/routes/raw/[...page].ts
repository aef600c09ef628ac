import { NotFoundError } from '../../../src/core/errors.ts'
import { findPage } from '../../../src/servers/hosted/page-tools.ts'

export default defineDataRoute((context, event) => {
  const page = findPage(context.registry, event.path)
  if (!page) throw new NotFoundError('Page not found. /llms.txt lists every page.')
  setResponseHeader(event, 'content-type', 'text/markdown; charset=utf-8')
  return page.markdown(context)
})

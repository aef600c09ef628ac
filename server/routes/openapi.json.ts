import { openApiDocument } from '../views/openapi.ts'

export default defineDataRoute(({ settings }, event) => {
  setResponseHeader(event, 'access-control-allow-origin', '*')
  return openApiDocument(settings.siteUrl)
})

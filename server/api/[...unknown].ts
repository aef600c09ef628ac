import { NotFoundError } from '../../src/core/errors.ts'

export default definePublicRoute(() => {
  throw new NotFoundError('No such route. /openapi.json lists them.')
})

import { oneLine } from './text.ts'

/** A failure that the caller can act on. Its message is always one line. */
export class PuzzlesError extends Error {
  override name = 'PuzzlesError'

  constructor(message: string, options?: ErrorOptions) {
    super(oneLine(message), options)
  }
}

export class InvalidArgumentError extends PuzzlesError {
  override name = 'InvalidArgumentError'
  readonly argument: string

  constructor(argument: string, reason: string) {
    super(`Invalid ${argument}: ${reason}`)
    this.argument = argument
  }
}

/** No puzzle, collection, author, solver, file or page goes by that name. */
export class NotFoundError extends PuzzlesError {
  override name = 'NotFoundError'
}

/** The input can mean several puzzles. */
export class AmbiguousError extends PuzzlesError {
  override name = 'AmbiguousError'
  readonly candidates: readonly string[]

  constructor(message: string, candidates: readonly string[]) {
    super(message)
    this.candidates = candidates
  }
}

export class SettingError extends PuzzlesError {
  override name = 'SettingError'

  constructor(setting: string, reason: string) {
    super(`Invalid setting ${setting}: ${reason}`)
  }
}

/** The one line that any surface shows for a failure. */
export function errorText(error: unknown): string {
  if (error instanceof PuzzlesError) return error.message
  return `Unexpected failure: ${oneLine(error instanceof Error ? error.message : String(error))}`
}

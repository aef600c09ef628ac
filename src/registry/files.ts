import { indexBy, memoize } from '../core/memo.ts'
import { authorOf, collectionOf } from './registry.ts'
import type { FileRecord, Puzzle, Registry, SourceRecord } from './types.ts'

export interface PuzzleFile extends FileRecord {
  path: string
}

/** A cited page with a reading copy or a capture. */
export interface ArchivedSource extends SourceRecord {
  path: string
}

export function filesOf(puzzle: Puzzle): PuzzleFile[] {
  return puzzle.files?.map(file => ({ ...file, path: `assets/${puzzle.id}/${file.name}` })) ?? []
}

/** Where a person downloads a file. */
export function downloadUrl(file: FileRecord): string | undefined {
  return file.mirror ?? file.origin ?? file.archive
}

function sourcePath(puzzle: Puzzle, source: SourceRecord): string {
  const page = source.url.replace(/^https?:\/\/(?:www\.)?/, '').toLowerCase().match(/[a-z0-9]+/g)?.join('-').slice(0, 80)
  return source.copy?.match(/assets\/sources\/.+$/)?.[0] ?? `assets/sources/${puzzle.id}/${page}.md`
}

function ownSources(puzzle: Puzzle): ArchivedSource[] {
  return puzzle.sources?.filter(source => source.copy ?? source.archive).map(source => ({ ...source, path: sourcePath(puzzle, source) })) ?? []
}

/** Reddit serves a thread with or without the title in its URL. */
function pageOf(url: string): string {
  return url.replace(/(reddit\.com\/r\/\w+\/comments\/\w+)\/\w*\/?$/, '$1')
}

const allSources = memoize((registry: Registry) => ({
  byPage: indexBy(registry.puzzles.flatMap(ownSources), source => [pageOf(source.url)]),
  puzzlesByAuthor: indexBy(registry.puzzles.filter(puzzle => puzzle.sources), puzzle => [collectionOf(registry, puzzle).author]),
}))

/** The puzzle's own archived sources, then the pages about its author, which every puzzle of that author lists. */
export function archivedSourcesOf(registry: Registry, puzzle: Puzzle): ArchivedSource[] {
  const { byPage, puzzlesByAuthor } = allSources(registry)
  const author = authorOf(registry, collectionOf(registry, puzzle))
  const aboutAuthor = [
    ...puzzlesByAuthor.get(author?.key ?? '')?.filter(other => other.sources?.some(({ about }) => about === 'author'))
      .flatMap(ownSources).filter(({ about }) => about === 'author') ?? [],
    ...author?.facts?.flatMap(fact => byPage.get(pageOf(fact.source ?? ''))?.slice(0, 1) ?? []) ?? [],
  ].map(source => ({ ...source, about: 'author' as const }))
  return [...indexBy([...ownSources(puzzle), ...aboutAuthor], source => [source.path]).values()].flatMap(twins => twins.slice(0, 1))
}

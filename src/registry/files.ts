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
export function downloadUrl(file: Pick<FileRecord, 'mirror' | 'origin' | 'archive'>): string | undefined {
  return file.mirror ?? file.origin ?? file.archive
}

export function sourceFolder(puzzle: Puzzle): string {
  return `assets/sources/${puzzle.id}`
}

/** A URL as a file name. */
export function pageSlug(url: string): string {
  return url.replace(/^https?:\/\/(?:www\.)?/, '').toLowerCase().match(/[a-z0-9]+/g)?.join('-').slice(0, 80) ?? 'page'
}

/** A screenshot lies beside its reading copy. */
export function screenshotTwin(readingCopy: string): string {
  return readingCopy.replace(/\.md$/, '.png')
}

/** A snapshot and an older reading copy of one page are two archived sources. */
function ownSources(puzzle: Puzzle): ArchivedSource[] {
  return puzzle.sources?.flatMap(({ snapshot, ...source }) => [
    snapshot && { ...source, snapshot, copy: snapshot.mirror, path: `${sourceFolder(puzzle)}/${snapshot.name}.md` },
    (source.copy ?? (!snapshot && source.archive))
    && { ...source, path: source.copy?.match(/assets\/sources\/.+$/)?.[0] ?? `${sourceFolder(puzzle)}/${pageSlug(source.url)}.md` },
  ].filter(archived => typeof archived === 'object')) ?? []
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

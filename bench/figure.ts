/** One measured result. Speeds are ratios of two timings from the same run. */
export interface Figure {
  name: string
  value: number
  /** `x` for a ratio, else what is counted, such as `MB`. */
  unit: string
  atMost?: number
  atLeast?: number
  /** The raw readings behind the value. */
  detail?: string
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN
}

export async function milliseconds(work: () => unknown): Promise<number> {
  const start = performance.now()
  await work()
  return performance.now() - start
}

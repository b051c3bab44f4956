import { Presets, SingleBar } from 'cli-progress'

/** A bar on standard error. Where that is no terminal, it prints a line every few seconds. */
export async function withProgress<Result>(
  what: string,
  total: number,
  work: (bar: SingleBar) => Promise<Result>,
): Promise<Result> {
  const format = `${what} {bar} {percentage}% ({value}/{total}, {eta_formatted} left)`
  const bar = new SingleBar(
    { format, noTTYOutput: true, notTTYSchedule: 5_000, etaBuffer: 200 },
    Presets.shades_classic,
  )
  bar.start(total, 0)
  try {
    return await work(bar)
  } finally {
    bar.stop()
  }
}

import { figure, printRatios } from '../support/report.js'
import { ADMIN_TOKEN, get, startService } from '../support/service.js'
import { cpuSeconds, peakMegabytes } from '../support/usage.js'

const NEWLINE = 10

// V8 lets garbage pile up while it has room. The capped heap shows what an export really holds.
const CAPPED = { NODE_OPTIONS: '--max-old-space-size=128' }
const EXPORTS = [
  { name: 'Rolls as NDJSON', path: '/v1/rolls.ndjson' },
  { name: 'Games as CSV', path: '/v1/games.csv' },
  { name: 'Games as CSV, in a heap of 128 MB', path: '/v1/games.csv', settings: CAPPED },
]

async function countLines({ body }) {
  let lines = 0
  for await (const chunk of body) {
    for (let at = chunk.indexOf(NEWLINE); at >= 0; at = chunk.indexOf(NEWLINE, at + 1)) lines++
  }
  return lines
}

/** On a service of its own, so that the peak is this export's. */
async function measure(url, path, settings) {
  const service = await startService(url, settings)
  const cpuBefore = cpuSeconds(service.pid)
  const lines = await countLines(await get(service, path, {}, ADMIN_TOKEN))
  const used = { cpu: cpuSeconds(service.pid) - cpuBefore, peak: peakMegabytes(service.pid) }
  await service.stop()
  return { lines, ...used }
}

export async function compareExports(urls) {
  const rows = await Promise.all(
    EXPORTS.map(async ({ name, path, settings }) => {
      const both = await Promise.all(urls.map((url) => measure(url, path, settings)))
      const [small, large] = both.map(({ peak }) => peak)
      return {
        cells: [
          name,
          both.map(({ lines }) => figure(lines)).join(' / '),
          both.map(({ cpu }) => figure(cpu, 1)).join(' / '),
          figure(small),
          figure(large),
        ],
        ratio: large / small,
        atMost: 1.2,
      }
    }),
  )
  printRatios(
    "The service's peak memory in an export",
    ['Export', 'Lines', 'CPU, s', 'Small, MB', 'Large, MB'],
    rows,
  )
}

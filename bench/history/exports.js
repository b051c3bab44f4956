import { figure, printRatios } from '../support/report.js'
import { ADMIN_TOKEN, get, startService } from '../support/service.js'
import { cpuSeconds, peakMegabytes } from '../support/usage.js'

const NEWLINE = 10

// V8 enlarges its heap in the first seconds of any work, and the small export of games ends sooner.
// Repeating it gives both services the same work, so that only the export's length differs.
const EXPORTS = [
  { name: 'Rolls as NDJSON', path: '/v1/rolls.ndjson', times: [1, 1] },
  { name: 'Games as CSV', path: '/v1/games.csv', times: [1, 1] },
  { name: 'Games as CSV, the small one ten times', path: '/v1/games.csv', times: [10, 1] },
]

async function countLines({ body }) {
  let lines = 0
  for await (const chunk of body) {
    for (let at = chunk.indexOf(NEWLINE); at >= 0; at = chunk.indexOf(NEWLINE, at + 1)) lines++
  }
  return lines
}

/** On a service of its own, so that the peak is this export's. */
async function measure(url, path, times) {
  const service = await startService(url)
  const cpuBefore = cpuSeconds(service.pid)
  let lines = 0
  for (let time = 0; time < times; time++) {
    lines += await countLines(await get(service, path, {}, ADMIN_TOKEN))
  }
  const used = { cpu: cpuSeconds(service.pid) - cpuBefore, peak: peakMegabytes(service.pid) }
  await service.stop()
  return { lines, ...used }
}

export async function compareExports(urls) {
  const rows = await Promise.all(
    EXPORTS.map(async ({ name, path, times }) => {
      const both = await Promise.all(urls.map((url, side) => measure(url, path, times[side])))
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

// npm run bench -- growth [PARTS]: whether a move stays as cheap as games grow long and many.
import { longGames } from './growth/long-games.js'
import { finishedGames, idleWatchers } from './growth/memory.js'
import { storedGames } from './growth/stored-games.js'
import { createDatabase, startPostgres } from './support/postgres.js'
import { hardware, printRatios, printTable } from './support/report.js'
import { startService } from './support/service.js'

export default async function run(parts) {
  const wants = (part) => parts.length === 0 || parts.includes(part)
  const cluster = await startPostgres({ fsync: 'on' })
  async function onFreshService(name, measure) {
    const service = await startService(await createDatabase(cluster, name))
    return measure(service).finally(service.stop)
  }

  const rows = []
  if (wants('long')) rows.push(...(await onFreshService('long', longGames)))
  if (wants('stored')) rows.push(await storedGames(cluster))
  if (wants('memory')) rows.push(await onFreshService('memory', finishedGames))
  console.log(hardware())
  printRatios('Growth', ['What', 'Small', 'Large'], rows)
  if (wants('watchers')) {
    const headings = [
      'Watchers',
      'Memory before, MB',
      'With them, MB',
      'For each, kB',
      'CPU while idle',
    ]
    printTable('Idle watchers', headings, [await onFreshService('watchers', idleWatchers)])
  }
}

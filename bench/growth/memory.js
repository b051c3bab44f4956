import { setTimeout as sleep } from 'node:timers/promises'
import { openTables, underLoad } from '../moves/load.js'
import { openWatcher, ourTable } from '../moves/table.js'
import { figure } from '../support/report.js'
import { cpuSeconds, peakMegabytes, residentMegabytes } from '../support/usage.js'

const FEW_GAMES = 1_000
const WATCHERS = 5_000
const IDLE_SECONDS = 10

const SHORT_GAME = { kind: 'GLUECKSHAUS', house: { maxTurns: 20, autoStake: true } }

export async function finishedGames(service) {
  const tables = await openTables(() => ourTable(service, { settings: SHORT_GAME }))
  const [few, many] = await underLoad(tables, async (meter) => {
    const peaks = []
    for (const games of [FEW_GAMES, 10 * FEW_GAMES]) {
      while (meter.games < games) await sleep(50)
      peaks.push(peakMegabytes(service.pid))
    }
    return peaks
  })
  for (const table of tables) table.close()
  return {
    cells: [
      'Peak memory after 1,000 finished games, and after 10,000',
      `${figure(few)} MB`,
      `${figure(many)} MB`,
    ],
    ratio: many / few,
    atMost: 1.2,
  }
}

/** Each has a socket of its own, two to a game. Afterwards every game moves, and each watcher must see it. */
export async function idleWatchers(service) {
  const tables = await openTables(() => ourTable(service))
  const games = []
  await Promise.all(
    tables.map(async (table, first) => {
      for (let index = first; index < WATCHERS / 2; index += tables.length)
        games.push({ table, game: await table.start(), watchers: [] })
    }),
  )
  await sleep(IDLE_SECONDS * 1000)
  const before = residentMegabytes(service.pid)
  for (const { table, game, watchers } of games) {
    watchers.push(
      ...(await Promise.all(table.tokens.map((token) => openWatcher(service.url, token)))),
    )
    for (const watcher of watchers) watcher.follow(game.id, game.version)
  }
  const cpuBefore = cpuSeconds(service.pid)
  await sleep(IDLE_SECONDS * 1000)
  const [after, idleCpu] = [
    residentMegabytes(service.pid),
    (cpuSeconds(service.pid) - cpuBefore) / IDLE_SECONDS,
  ]
  for (const { table, game, watchers } of games) {
    const { version } = await table.move(game)
    for (const watcher of watchers) await watcher.reach(version)
    for (const watcher of watchers) watcher.close()
  }
  for (const table of tables) table.close()
  return [
    figure(WATCHERS),
    figure(before),
    figure(after),
    figure(((after - before) * 1024) / WATCHERS),
    `${figure(idleCpu * 100, 1)}%`,
  ]
}

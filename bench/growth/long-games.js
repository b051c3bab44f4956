import { ourTable } from '../moves/table.js'
import { figure } from '../support/report.js'
import { alternate } from '../support/timing.js'

const MOVES_TIMED = 50

// With so many coins, and nobody ever out, a round seldom ends before its ceiling of turns.
const ENDLESS_HOUSE = {
  kind: 'GLUECKSHAUS',
  house: { coins: 100, emptyPurse: 'KEEPS_ROLLING', autoStake: true },
}

/** A late move against an early one in a game of the same settings, one client at a time. */
export async function longGames(service) {
  return [
    await compare(
      service,
      'A move in round 100, against round 1',
      { kind: 'WUERFELMEISTER', rounds: 100 },
      99 * 2 * 15 * 4,
    ),
    await compare(
      service,
      'Glückshaus at turn 10,000, against the first turns',
      ENDLESS_HOUSE,
      10_000,
    ),
  ]
}

async function compare(service, what, settings, earlierMoves) {
  const table = await ourTable(service, { settings })
  let late = await table.start()
  for (let made = 0; made < earlierMoves; made++) {
    late = await table.move(late)
    // Chance can end a round of Glückshaus early, and then the count starts again.
    if (!late.turn) [late, made] = [await table.start(), -1]
  }
  let early = await table.start()
  const [earlyMs, lateMs] = await alternate(
    [async () => (early = await table.move(early)), async () => (late = await table.move(late))],
    2 * MOVES_TIMED,
  )
  table.close()
  return {
    cells: [what, `${figure(earlyMs, 2)} ms`, `${figure(lateMs, 2)} ms`],
    ratio: lateMs / earlyMs,
    atMost: 1.5,
  }
}

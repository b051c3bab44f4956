import pg from 'pg'
import type { Test } from 'tap'
import { hashJson, type LoggedEvent } from '../../src/fairness/chain.js'
import { rankOf } from '../../src/rules/ranks.js'
import { replay, standingEvents } from '../../src/rules/replay.js'
import { isOver, type GameState } from '../../src/rules/state.js'
import type { Client } from '../support/client.js'

export type Sql = (text: string, values?: unknown[]) => Promise<Record<string, unknown>[]>

/** One connection to a server, which ends with the test. */
export async function sqlOn(t: Test, url: string): Promise<Sql> {
  const client = new pg.Client(url)
  await client.connect()
  t.teardown(() => client.end())
  return async (text, values) => (await client.query(text, values)).rows
}

/** A game's whole log, as the API shows it. */
export async function logOf(reader: Client, id: string) {
  const { events, version } = await reader.call('gameEvents', { id })
  while (events.length < version) {
    events.push(...(await reader.call('gameEvents', { id, afterSeq: events.length })).events)
  }
  return events
}

/** The hashes that the events ought to have. */
export function chainOver(log: readonly (LoggedEvent & { undone?: boolean })[]): string[] {
  let last = ''
  return log.map(({ hash, undone, ...hashed }) => (last = hashJson(last, hashed)))
}

/** Checks that all that is stored about each game follows from its log. */
export async function auditGames(t: Test, sql: Sql): Promise<void> {
  const games = await sql('SELECT * FROM games ORDER BY id')
  t.not(games.length, 0, 'there are games to check')
  for (const game of games) {
    const rows = (columns: string, table: string, order: string) =>
      sql(`SELECT ${columns} FROM ${table} WHERE game_id = $1 ORDER BY ${order}`, [game.id])
    const log = (await rows('body', 'events', 'seq')).map(({ body }) => body as LoggedEvent)
    const state = replay(log)
    t.strictSame(
      {
        state: game.state,
        columns: [game.status, game.version, game.last_hash, game.finished_at !== null],
        hashes: log.map(({ hash }) => hash),
        rolls: await rows(ROLL_COLUMNS, 'rolls', 'seq'),
        seats: await rows('index, player_id, guest_id, resigned, total, rank', 'seats', 'index'),
        results: await rows('round, seat, player_id, points', 'round_results', 'round, seat'),
      },
      {
        state,
        columns: [state.status, log.length, log.at(-1)?.hash, isOver(state)],
        hashes: chainOver(log),
        rolls: rollsIn(log, state),
        seats: seatsIn(state),
        results: resultsIn(log, state),
      },
      `a ${state.status} game of ${state.settings.kind} is stored as its log has it`,
    )
  }
}

const ROLL_COLUMNS =
  'seq, round, turn, seat, player_id, sent_by, cast_number, dice, held, source, rolled_at, undone'

function rollsIn(log: LoggedEvent[], { seats }: GameState): object[] {
  const standing = new Set(standingEvents(log).map(({ seq }) => seq))
  const claims = log.filter((event) => event.type === 'SEAT_CLAIMED')
  // A roll keeps the player that its seat had then, and a seat has none before it is claimed.
  const playerAt = (seq: number, seat: number) =>
    claims.some((claim) => claim.seat === seat && claim.seq > seq) ? null : seats[seat]!.playerId
  return log
    .filter((event) => event.type === 'ROLLED')
    .map(({ seq, round, turn, seat, by, cast, dice, held, source, at }) => ({
      ...{ seq, round, turn, seat, dice, held, source },
      player_id: playerAt(seq, seat),
      sent_by: by,
      cast_number: cast,
      rolled_at: new Date(at),
      undone: !standing.has(seq),
    }))
}

function seatsIn({ seats }: GameState): object[] {
  return seats.map((seat, index) => ({
    index,
    player_id: seat.playerId,
    guest_id: seat.guestId,
    resigned: seat.resigned,
    total: seat.total,
    rank: rankOf(seat, seats),
  }))
}

function resultsIn(log: LoggedEvent[], { seats }: GameState): object[] {
  return standingEvents(log)
    .map(({ event }) => event)
    .filter((event) => event.type === 'ROUND_FINISHED')
    .flatMap(({ round, results }) =>
      results.map((points, seat) => ({ round, seat, player_id: seats[seat]!.playerId, points })),
    )
}

import t from 'tap'
import type { Client } from '../support/client.js'
import { needsPostgres } from '../support/databases.js'
import { startService } from '../support/service.js'
import { gameOf, lobbyOf } from '../support/table.js'
import { socketOf, watch } from '../support/watching.js'
import { auditGames, logOf, sqlOn } from './audit.js'

interface Seen {
  __typename: string
  seq: number
}

const CLOCKED = { turnSeconds: 5 }

t.test('clocks on several instances', needsPostgres(), async (t) => {
  const doomed = await startService(t, { LOBBY_SECONDS: '4' })
  const [first, second] = await Promise.all([
    startService(t, doomed.settings),
    startService(t, doomed.settings),
  ])
  const anna = await first.signUp('Anna')
  const ben = await second.signUp('Ben', 'graphql')
  const socket = socketOf(t, ben)
  const happens = (gameId: string, type: string) =>
    watch<Seen>(socket, `gameEvents(gameId: "${gameId}") { __typename seq }`).sees(
      ({ __typename }) => __typename === type,
    )
  const after = async (reader: Client, game: { id: string; version: number }) =>
    (await logOf(reader, game.id)).slice(game.version)

  // All clocks are set here, so that they run side by side.
  const resting = await gameOf([anna, ben], CLOCKED)
  const { game: paused } = await anna.call('pauseClock', { gameId: resting.id })
  const stale = await lobbyOf([anna, ben])
  const untimed = await gameOf([anna, ben])
  const late = await Promise.all([1, 2, 3, 4, 5].map(() => gameOf([anna, ben], CLOCKED)))
  const orphan = await gameOf(
    [anna, ben].map((player) => player.via(doomed)),
    { kind: 'GLUECKSHAUS', ...CLOCKED },
  )
  await doomed.stop('SIGKILL')

  await t.test('a late turn is finished once, by the clock, and not early', async (t) => {
    for (const game of late) {
      await happens(game.id, 'Scored')
      const events = await after(anna, game)
      t.has(events.slice(0, 3), [
        { type: 'TURN_TIMED_OUT', seat: 0, by: 'CLOCK' },
        { type: 'ROLLED', seat: 0, by: 'CLOCK' },
        { type: 'SCORED', seat: 0, by: 'CLOCK' },
      ])
      t.ok(events[0].at >= game.turn.deadline)
      // On a slow machine the next turn may have run out too, but only after its own five seconds.
      t.ok(!events[3] || Date.parse(events[3].at) - Date.parse(events[0].at) >= 5_000)
    }
  })

  await t.test('a clock fires after the instance that set it was killed', async (t) => {
    await happens(orphan.id, 'Staked')
    t.has((await after(ben, orphan))[2], { type: 'STAKED', seat: 0, by: 'CLOCK' })
  })

  await t.test('a lobby that nobody starts is abandoned, and a started one is not', async (t) => {
    await happens(stale.id, 'GameAbandoned')
    t.has(await after(anna, stale), [{ reason: 'LOBBY_EXPIRED', by: 'CLOCK' }])
    t.same(await after(anna, untimed), [])
  })

  await t.test('a paused clock has stood still, and only the host resumes it', async (t) => {
    t.equal(paused.turn.deadline, null)
    t.same(await after(anna, paused), [])
    t.has(await ben.refusal('resumeClock', { gameId: paused.id }), { code: 'FORBIDDEN' })
    const { game, events } = await anna.call('resumeClock', { gameId: paused.id })
    t.equal(Date.parse(game.turn.deadline) - Date.parse(events[0].at), 5_000)
  })

  await t.test('a turn may be given from 5 seconds to 7 days', async (t) => {
    const week = 7 * 24 * 3600
    t.has(await gameOf([anna], { turnSeconds: week }), { settings: { turnSeconds: week } })
    for (const turnSeconds of [4, week + 1]) {
      const settings = { kind: 'WUERFELMEISTER', turnSeconds }
      t.has(await anna.refusal('createGame', { settings }), { field: 'settings.turnSeconds' })
    }
  })

  await Promise.all([first.stop(), second.stop()])
  t.notMatch(first.output.stdout + second.output.stdout, /"level":(50|"error")/)
  await auditGames(t, await sqlOn(t, doomed.settings.DATABASE_URL!))
})

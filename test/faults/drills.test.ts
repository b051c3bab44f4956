import { randomUUID } from 'node:crypto'
import t, { type Test } from 'tap'
import { postgresPrograms, startCluster } from '../../scripts/postgres-cluster.js'
import { auditGames, sqlOn } from '../games/audit.js'
import { PROTOCOLS } from '../support/client.js'
import { needs, sql } from '../support/databases.js'
import { newDatabase, type Service } from '../support/service.js'
import { plainMove } from '../support/table.js'
import { until } from '../support/watching.js'
import { areTurnedAway, drill, playGoesOn, SIZE } from './drill.js'
import { Fleet } from './fleet.js'
import { NEW_GAME, Player } from './player.js'
import { startProxy } from './proxy.js'

const canStartCluster = process.env.TEST_POSTGRES !== 'off' && postgresPrograms() !== null
// Made first, since making it would hold up the proxy in this process.
const embedded = await newDatabase('embedded')
t.jobs = 2

async function killDrill(t: Test, fleet: Fleet): Promise<void> {
  await drill(t, fleet, async () => {
    t.equal(await fleet.restart(0, 'SIGKILL'), null, 'it had no time to tidy up')
  })
}

async function checkOutage(t: Test, service: Service, players: Player[]): Promise<void> {
  await areTurnedAway(players)
  t.equal((await service.anyone().fetch('/readyz')).status, 503, 'the instance is not ready')
  t.equal((await service.anyone().fetch('/healthz')).status, 200, 'but needs no restart')
}

async function checkRecovery(t: Test, service: Service, players: Player[]): Promise<void> {
  t.equal((await service.anyone().fetch('/readyz')).status, 200, 'the instance is ready again')
  t.notOk(
    players.some(({ dropped }) => dropped > 0),
    'every call got an answer',
  )
}

async function whileLocked(t: Test, url: string, players: Player[], work: () => Promise<void>) {
  const session = await sqlOn(t, url)
  await session('BEGIN')
  await session('SELECT FROM games WHERE id = ANY ($1) FOR UPDATE', [
    players.map(({ game }) => game.id),
  ])
  await work().finally(() => session('ROLLBACK'))
}

t.test('on a server', needs(canStartCluster, "PostgreSQL's initdb and pg_ctl"), async (t) => {
  const cluster = await startCluster({ fsync: 'on' })
  t.teardown(cluster.remove)
  const proxy = await startProxy(t, cluster.port)
  const fleet = new Fleet(t)
  const service = await fleet.add({ DATABASE_URL: proxy.url })

  await t.test('the answer to a commit is lost', async (t) => {
    const players = await drill(t, fleet, async () => {
      for (const protocol of PROTOCOLS) {
        const player = new Player(fleet, protocol)
        await player.sitDown()
        // A move commits as one statement, and a new game as a transaction.
        for (const [name, input] of [plainMove(player.game), ['createGame', NEW_GAME] as const]) {
          const idempotencyKey = randomUUID()
          proxy.cutAfterCommitOf(idempotencyKey)
          const refusal = await player.client.refusal(name, { ...input, idempotencyKey })
          t.equal(refusal.code, 'UNAVAILABLE', `the outcome of ${name} is unknown to its caller`)
          const stored = () =>
            sql(
              cluster.url,
              `SELECT id, version, last_hash, key FROM games
               LEFT JOIN idempotency_keys ON subject_id = id AND last_seq = version
               WHERE host_id = $1 ORDER BY id DESC`,
              [player.client.id],
            )
          const before = await stored()
          t.has(before, [{ key: idempotencyKey }], 'yet it is stored')
          await player.move(name, input, idempotencyKey)
          t.equal(player.confirmed.at(-1)?.hash, before[0].last_hash, 'the retry tells of it')
          t.strictSame(await stored(), before, 'and does not act again')
        }
      }
    })
    await checkRecovery(t, service, players)
  })

  await t.test('the database stalls', async (t) => {
    const players = await drill(t, fleet, async (players) => {
      proxy.stall()
      await checkOutage(t, service, players).finally(proxy.resume)
    })
    await checkRecovery(t, service, players)
  })

  await t.test('one game is held locked', async (t) => {
    await drill(t, fleet, async (players) => {
      const [held, others] = [players.slice(0, 1), players.slice(1)]
      await whileLocked(t, cluster.url, held, async () => {
        await areTurnedAway(held)
        await playGoesOn(others)
      })
      t.strictSame(
        others.flatMap(({ waits }) => waits),
        [],
        'no other game is turned away',
      )
    })
  })

  // From here on without the proxy, which stands still while this process waits for pg_ctl.
  service.settings.DATABASE_URL = cluster.url
  await t.test('the service is killed', (t) => killDrill(t, fleet))

  await t.test('PostgreSQL crashes', async (t) => {
    const service = await fleet.next()
    const players = await drill(t, fleet, async (players) => {
      cluster.crash()
      await checkOutage(t, service, players).finally(cluster.start)
    })
    await checkRecovery(t, service, players)
  })

  await t.test('two instances restart in turn', async (t) => {
    await fleet.add(service.settings)
    await drill(t, fleet, async (players) => {
      for (const index of fleet.instances.keys()) {
        t.equal(await fleet.restart(index, 'SIGTERM'), 0, 'an instance stops in good order')
        await playGoesOn(players)
      }
    })
  })

  await t.test('more calls come than the service takes', async (t) => {
    const small = new Fleet(t)
    const limit = { MAX_CALLS_IN_FLIGHT: String(SIZE.players / 2) }
    const anyone = (await small.add({ ...service.settings, ...limit })).anyone()
    await drill(t, small, (players) =>
      // Moves that wait for their games fill every place.
      whileLocked(t, cluster.url, players, async () => {
        const { id } = players[0]!.game
        for (const read of [
          () => anyone.fetch(`/v1/games/${id}`),
          () => anyone.send('POST', '/graphql', { query: `{ game(id: "${id}") { version } }` }),
        ]) {
          const answer = await until(async () => {
            const response = await read()
            const text = await response.text()
            return text.includes('overloaded') && { response, text }
          })
          t.equal(answer.response.status, 503)
          t.equal(answer.response.headers.get('retry-after'), '1')
          t.match(answer.text, '"code":"UNAVAILABLE"')
        }
      }),
    )
  })

  await t.test('all tables agree with the logs', async (t) =>
    auditGames(t, await sqlOn(t, cluster.url)),
  )
})

t.test('the service is killed on the embedded database', async (t) => {
  const fleet = new Fleet(t)
  await fleet.add(embedded)
  await killDrill(t, fleet)
})

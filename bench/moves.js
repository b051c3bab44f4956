// npm run bench [-- moves TURNS SECONDS]: real games over HTTP, against boardgame.io in the same run.
import { inTurns, measure } from './moves/load.js'
import { installPeer, peerTable, startPeer } from './moves/peer.js'
import { ourTable } from './moves/table.js'
import { createDatabase, startPostgres } from './support/postgres.js'
import { figure, hardware, printRatios, printTable } from './support/report.js'
import { startService } from './support/service.js'

const NAMES = {
  graphql: 'Würfelhaus, GraphQL',
  rest: 'Würfelhaus, REST',
  watched: 'Würfelhaus, GraphQL, two watchers a game',
  peer: 'boardgame.io on PostgreSQL',
  peerInMemory: 'boardgame.io storing nothing',
}

export default async function run([turns = '5', seconds = '6']) {
  installPeer()
  const cluster = await startPostgres({ fsync: 'on' })
  const length = { warmUp: 4, seconds: Number(seconds) }
  let databases = 0
  const newDatabase = () => createDatabase(cluster, `run_${++databases}`)

  /** Each run has a fresh process and a fresh database. */
  const contender = (start, open) => async () => {
    const server = await start()
    return measure(server.pid, () => open(server), length).finally(server.stop)
  }
  const ours = (options) =>
    contender(
      async () => startService(await newDatabase()),
      (service) => ourTable(service, options),
    )

  const results = await inTurns(
    {
      graphql: ours({}),
      peer: contender(async () => startPeer(await newDatabase()), peerTable),
      rest: ours({ api: 'rest' }),
      peerInMemory: contender(startPeer, peerTable),
      watched: ours({ watched: true }),
    },
    Number(turns),
  )

  console.log(`${hardware()}. Medians of ${turns} runs of ${seconds} s.`)
  printTable(
    'Moves',
    ['Server', 'Moves a second', 'p50, ms', 'p99, ms', 'Server CPU a move, µs', 'Peak memory, MB'],
    Object.entries(NAMES).map(([key, name]) => {
      const { rate, p50, p99, cpu, memory } = results[key]
      return [name, figure(rate), figure(p50, 1), figure(p99, 1), figure(cpu), figure(memory)]
    }),
  )
  const against = (own, peer, atLeast) => ({
    cells: [NAMES[own], NAMES[peer]],
    ratio: results[own].rate / results[peer].rate,
    atLeast,
  })
  printRatios(
    'Against the peer',
    ['Durable moves a second of', 'Against'],
    [
      against('graphql', 'peer', 10),
      against('rest', 'peer', 10),
      against('watched', 'peer', 5),
      against('graphql', 'peerInMemory', 0.6),
      against('rest', 'peerInMemory', 0.6),
    ],
  )
}

import { setTimeout as sleep } from 'node:timers/promises'
import { figure, printRatios } from '../support/report.js'
import { get, post } from '../support/service.js'
import { median } from '../support/timing.js'
import { ROUNDS, SIZES } from './population.js'

const TURNS = 3
const MS_BETWEEN_PROBES = 2
const CALL = {
  draw: 'drawRound(input: { tournamentId: $id })',
  takeBack: 'takeBackDraw(input: { tournamentId: $id, reason: "Once more" })',
}

/** REST answers a draw with the whole tournament, and GraphQL here with one number. */
export async function compareDraws(service, { venues, token }) {
  async function mutate(call, id) {
    const query = `mutation ($id: ID!) { ${call} { tournament { version } } }`
    const response = await post(service, '/graphql', { query, variables: { id } }, token)
    const { errors } = await response.json()
    if (errors) throw new Error(errors[0].message)
  }
  const draws = {
    GraphQL: (id) => mutate(CALL.draw, id),
    async REST(id) {
      const { body } = await post(service, `/v1/tournaments/${id}/draw`, {}, token)
      await body.pipeTo(new WritableStream())
    },
  }
  const rows = []
  for (const [venue, ids] of Object.entries(venues)) {
    for (const [protocol, draw] of Object.entries(draws)) {
      const turns = []
      for (let turn = 0; turn < TURNS; turn++) {
        turns.push(await probeDuring(service, () => draw(ids.at(-1))))
        await mutate(CALL.takeBack, ids.at(-1))
      }
      const duration = median(turns.map((turn) => turn.duration))
      const wait = median(turns.map((turn) => turn.longestWait))
      rows.push({
        cells: [venue, protocol, figure(duration), figure(wait)],
        ratio: wait / duration,
        atMost: 0.2,
      })
    }
  }
  printRatios(
    `Drawing round ${ROUNDS + 1} for ${figure(SIZES.at(-1))} entrants`,
    ['Venue', 'Through', 'ms for the draw', 'ms for the slowest /healthz'],
    rows,
  )
}

async function probeDuring(service, task) {
  const start = performance.now()
  let duration = null
  let longestWait = 0
  async function probe() {
    while (duration === null) {
      const sent = performance.now()
      await (await get(service, '/healthz', {})).arrayBuffer()
      longestWait = Math.max(longestWait, performance.now() - sent)
      await sleep(MS_BETWEEN_PROBES)
    }
  }
  await Promise.all([task().finally(() => (duration = performance.now() - start)), probe()])
  return { duration, longestWait }
}

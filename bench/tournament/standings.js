import { figure, printRatios } from '../support/report.js'
import { get } from '../support/service.js'
import { alternate } from '../support/timing.js'
import { ROUNDS, SIZES } from './population.js'

const TURNS = 7

export async function compareStandings(service, { venues }) {
  const read = (id) => get(service, `/v1/tournaments/${id}/standings`, {})
  const rows = []
  for (const [venue, ids] of Object.entries(venues)) {
    for (const [index, id] of ids.entries()) {
      const { standings } = await (await read(id)).json()
      const results = standings.flatMap(({ rounds }) => rounds).filter((each) => each !== null)
      if (results.length !== SIZES[index] * ROUNDS) throw new Error(`${id} lacks results.`)
    }
    const tasks = ids.map((id) => async () => (await read(id)).arrayBuffer())
    const [small, large] = await alternate(tasks, TURNS)
    rows.push({ cells: [venue, figure(small), figure(large)], ratio: large / small, atMost: 15 })
  }
  const sizes = SIZES.map((size) => `ms for ${figure(size)}`)
  printRatios(`Standings after ${ROUNDS} rounds`, ['Venue', ...sizes], rows)
}

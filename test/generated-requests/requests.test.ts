// A longer run, with other requests:
// GENERATED_REQUESTS=50 GENERATED_SEED=7 node test/run.js test/generated-requests/requests.test.ts
import t, { type Test } from 'tap'
import { startService } from '../support/service.js'
import { Chance } from './chance.js'
import { graphQLOperations } from './graphql.js'
import { Inputs, type Input, type Manner } from './inputs.js'
import type { Operation } from './operation.js'
import { restOperations } from './rest.js'
import { World } from './world.js'

const USUAL_REQUESTS = 3
/** For each operation of each API. */
const REQUESTS = Number(process.env.GENERATED_REQUESTS ?? USUAL_REQUESTS)
const SEED = Number(process.env.GENERATED_SEED ?? 1)
const TIMEOUT_MS = Math.max(240, REQUESTS * 20) * 1000
const SOLVES_YAHTZEE = REQUESTS > USUAL_REQUESTS

/** A table of best play takes seconds to solve. Only a longer run asks for one, that of Yahtzee. */
function withoutSolving(name: string, input: Input): Input {
  const tame = JSON.parse(JSON.stringify(input), (key, value) => {
    if (key === 'hints' && value === true) return false
    return value === 'OPTIMAL' ? 'CASUAL' : value
  })
  if (name === 'roundReviews' && !SOLVES_YAHTZEE) return { ...tame, round: 0 }
  if (name !== 'advice') return tame
  const impossible = SOLVES_YAHTZEE ? {} : { filled: [{ row: 'TWOS', points: 3 }] }
  return { ...tame, position: { ...tame.position, rules: { preset: 'YAHTZEE' }, ...impossible } }
}

function mannerOf(turn: number): Manner {
  if (turn % 25 === 0) return 'plain'
  return turn % 2 === 1 ? 'fitting' : 'bent'
}

t.setTimeout(TIMEOUT_MS)
const service = await startService(t)
const chance = new Chance(SEED)
const world = await World.at(service, chance)

async function sendTo(t: Test, api: string, operations: Operation[]) {
  const faults = new Map<string, string>()
  const neverSucceeded = new Set(operations.map(({ name }) => name))
  for (const { name, path, changes, input: schema, send } of operations) {
    for (let turn = 0; turn < REQUESTS; turn++) {
      const manner = mannerOf(turn)
      const { caller, known, markChanged } = await world.stage(name, path, manner)
      const input = withoutSolving(name, new Inputs(chance, known, manner).of(schema))
      const nested = new Inputs(
        chance,
        known,
        manner === 'bent' && chance.oneIn(3) ? 'bent' : 'plain',
      )
      const { succeeded, fault } = await send(caller, input, nested)
      if (succeeded) neverSucceeded.delete(name)
      if (changes && succeeded) markChanged()
      if (fault) faults.set(name, `${JSON.stringify(input).slice(0, 400)}: ${fault.slice(0, 600)}`)
    }
  }
  const sent = `${operations.length * REQUESTS} ${api} requests of seed ${SEED}`
  t.strictSame(Object.fromEntries(faults), {}, `${sent} get answers that the contract allows`)
  t.ok(neverSucceeded.size <= operations.length / 10, `nine in ten ${api} operations succeed`, {
    neverSucceeded: [...neverSucceeded],
  })
}

t.test(
  'generated requests, fitting and bent, never break the service',
  { timeout: TIMEOUT_MS },
  async (t) => {
    await sendTo(t, 'REST', restOperations)
    await sendTo(t, 'GraphQL', graphQLOperations(chance))
    t.notMatch(
      service.output.stdout + service.output.stderr,
      /"level":(50|60|"error"|"fatal")/,
      'the service logs no error',
    )
  },
)

t.test('a literal stays text, however often its query is sent', async (t) => {
  // graphql-jit would turn text with this prefix into code.
  const query = '{ game(id: "__MAGIC_DATE__33a9e76d_02e0_4128_8e92_3530ad3da74d0") { id } }'
  const messages = new Set<string>()
  for (let call = 0; call < 25; call++)
    messages.add((await service.anyone().graphql(query)).errors[0].message)
  t.same([...messages], ['id must be an id: a UUID, as the service gave it.'])
})

t.test('a bad variable is refused alike, however often its query is sent', async (t) => {
  const query = 'query ($dice: [Int!]!) { scoreDice(dice: $dice) { points } }'
  const refusals = new Set<string>()
  for (let call = 0; call < 25; call++) {
    const { errors } = await service.anyone().graphql(query, { dice: [{}] })
    refusals.add(`${errors[0].extensions.code} ${errors[0].extensions.field}`)
  }
  t.match([...refusals].join(), /^INVALID_INPUT dice[^,]*$/)
})

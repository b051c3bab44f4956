// Joins a game and plays it to its end: npx tsx examples/play.ts URL JOIN_CODE
import { setTimeout } from 'node:timers/promises'
import { createClient } from 'graphql-ws'
import WebSocket from 'ws'
import type * as Api from './generated/graphql.js'

const [url = 'http://127.0.0.1:4000', code = ''] = process.argv.slice(2)

const OPERATIONS = /* GraphQL */ `
  mutation SignUp($input: CreatePlayerInput!) {
    createPlayer(input: $input) {
      token
    }
  }
  mutation Join($input: JoinGameInput!) {
    joinGame(input: $input) {
      game {
        id
      }
    }
  }
  mutation Roll($input: RollInput!) {
    move: roll(input: $input) {
      game {
        version
      }
    }
  }
  mutation Score($input: ScoreInput!) {
    move: score(input: $input) {
      game {
        version
      }
    }
  }
  mutation Stake($input: MoveInput!) {
    move: stake(input: $input) {
      game {
        version
      }
    }
  }
  subscription Table($gameId: ID!) {
    gameUpdated(gameId: $gameId) {
      version
      finishedAt
      viewer {
        isOnTurn
      }
      turn {
        allowed
        options {
          row
          points
        }
      }
    }
  }
  subscription Log($gameId: ID!, $afterSeq: Int!) {
    gameEvents(gameId: $gameId, afterSeq: $afterSeq) {
      __typename
      seq
      ... on Rolled {
        seat
        dice
      }
    }
  }
`

/** Never sent. It has the generator make a type for `errors[].extensions`. */
export const REFUSAL = /* GraphQL */ `
  fragment Refusal on RefusalExtensions {
    code
    retryAfterSeconds
  }
`

interface Mutations {
  SignUp: [Api.CreatePlayerInput, Api.SignUpMutation]
  Join: [Api.JoinGameInput, Api.JoinMutation]
  Roll: [Api.RollInput, Api.RollMutation]
  Score: [Api.ScoreInput, Api.ScoreMutation]
  Stake: [Api.MoveInput, Api.StakeMutation]
}

interface Answer<Data> {
  data: Data
  errors?: { message: string; extensions: Api.RefusalFragment }[]
}

class Refused extends Error {
  constructor(
    readonly code: Api.ErrorCode,
    message: string,
  ) {
    super(message)
  }
}

const headers: Record<string, string> = { 'content-type': 'application/json' }

/** Sends the same input, and so the same key, until the outcome is known. */
async function send<Name extends keyof Mutations>(
  operationName: Name,
  input: Mutations[Name][0],
): Promise<Mutations[Name][1]> {
  const body = JSON.stringify({ query: OPERATIONS, operationName, variables: { input } })
  for (;;) {
    const signal = AbortSignal.timeout(10_000)
    const answer = await fetch(`${url}/graphql`, { method: 'POST', headers, body, signal })
      .then((response) => response.json() as Promise<Answer<Mutations[Name][1]>>)
      .catch(() => null)
    if (answer && !answer.errors) return answer.data
    const error = answer?.errors?.[0]
    if (
      error &&
      error.extensions.code !== 'UNAVAILABLE' &&
      error.extensions.code !== 'RATE_LIMITED'
    )
      throw new Refused(error.extensions.code, error.message)
    console.error(`Trying ${operationName} again.`)
    await setTimeout((error?.extensions.retryAfterSeconds ?? 0.5) * 1000)
  }
}

const { createPlayer } = await send('SignUp', { name: 'Ben' })
headers.authorization = `Bearer ${createPlayer.token}`
const { joinGame } = await send('Join', { code, idempotencyKey: crypto.randomUUID() })
const gameId = joinGame.game.id

const live = createClient({
  url: `${url.replace(/^http/, 'ws')}/graphql`,
  webSocketImpl: WebSocket,
  connectionParams: { authorization: headers.authorization },
  retryAttempts: Infinity,
  shouldRetry: () => true,
  retryWait: () => setTimeout(500 + Math.random() * 500),
})

async function followLog(): Promise<void> {
  // The client sends this object again when it reconnects, so the log goes on where it broke off.
  const variables: Api.LogSubscriptionVariables = { gameId, afterSeq: 0 }
  const log = live.iterate<Api.LogSubscription>({
    query: OPERATIONS,
    operationName: 'Log',
    variables,
  })
  for await (const { data } of log) {
    if (!data) continue
    const event = data.gameEvents
    variables.afterSeq = event.seq
    const detail = event.__typename === 'Rolled' ? ` by seat ${event.seat}: ${event.dice}` : ''
    console.log(`${event.seq} ${event.__typename}${detail}`)
  }
}

/** Casts once, and takes what is worth most. `turn` has all that this needs. */
function move({ version, turn }: Api.TableSubscription['gameUpdated']) {
  const input = { gameId, expectedVersion: version, idempotencyKey: crypto.randomUUID() }
  const best = turn?.options.toSorted((a, b) => b.points - a.points)[0]
  if (best) return send('Score', { ...input, row: best.row })
  return send(turn?.allowed.includes('STAKE') ? 'Stake' : 'Roll', input)
}

async function play(): Promise<void> {
  let version = 0
  const table = live.iterate<Api.TableSubscription>({
    query: OPERATIONS,
    operationName: 'Table',
    variables: { gameId },
  })
  for await (const { data } of table) {
    const game = data?.gameUpdated
    if (game?.finishedAt) return
    if (!game?.viewer.isOnTurn || game.version < version) continue
    try {
      version = (await move(game)).move.game.version
    } catch (error) {
      if (!(error instanceof Refused && error.code === 'VERSION_CONFLICT')) throw error
      // The clock or the host was quicker. The next update shows what they did.
      console.error(error.message)
    }
  }
}

await Promise.all([followLog(), play()])
await live.dispose()

// What the generated types allow and forbid. This file is compiled, and never run.
import type { LogSubscription, RefusalFragment, ScoreInput } from './generated/graphql.js'
import type { components, operations } from './generated/rest.js'

export function diceInGraphQL({ gameEvents: event }: LogSubscription): number[] {
  if (event.__typename === 'Rolled') return event.dice
  // @ts-expect-error No other event has dice.
  return event.dice
}

export function diceInRest(event: components['schemas']['GameEvent']): number[] {
  if (event.type === 'ROLLED') return event.dice
  // @ts-expect-error No other event has dice.
  return event.dice
}

type Problem = operations['roll']['responses']['default']['content']['application/problem+json']

export const codesInRest: Problem['code'][] = [
  'NOT_YOUR_TURN',
  // @ts-expect-error There is no such code.
  'NOT_MY_TURN',
]

export const codesInGraphQL: RefusalFragment['code'][] = [
  'NOT_YOUR_TURN',
  // @ts-expect-error There is no such code.
  'NOT_MY_TURN',
]

export const newGames: operations['createGame']['requestBody']['content']['application/json'][] = [
  { settings: { kind: 'GLUECKSHAUS' } },
  // @ts-expect-error The kind has no default.
  { settings: { rounds: 3 } },
]

export const scores: ScoreInput[] = [
  { gameId: 'ID', row: 'CHANCE' },
  // @ts-expect-error There is no such row.
  { gameId: 'ID', row: 'SEVENS' },
]

import type { AccountFilter, GameFilter, RollFilter } from '../generated/api.js'
import { KIND_NAMES, STATUS_NAMES } from '../table/texts.js'
import { ROLE_NAMES, SOURCE_NAMES, VISIBILITY_NAMES } from './names.js'

/** A page's query string. It may have been typed, so what makes no sense in it is left out. */
export type Query = Readonly<Record<string, string | undefined>>

function oneOf<Key extends string>(names: Record<Key, string>, value = ''): Key | undefined {
  return Object.hasOwn(names, value) ? (value as Key) : undefined
}

/** Where the reader is, not in UTC, so that it agrees with the times in the lists. */
function midnight(day: string | undefined, daysLater = 0): string | undefined {
  const date = new Date(`${day}T00:00`)
  date.setDate(date.getDate() + daysLater)
  return Number.isNaN(date.getTime()) ? undefined : date.toISOString()
}

export function gameFilter(query: Query): GameFilter {
  const status = oneOf(STATUS_NAMES, query.status)
  return {
    playerId: query.player,
    kind: oneOf(KIND_NAMES, query.kind),
    statuses: status && [status],
    visibility: oneOf(VISIBILITY_NAMES, query.visibility),
    source: oneOf(SOURCE_NAMES, query.source),
    createdAfter: midnight(query.from),
    createdBefore: midnight(query.to, 1),
  }
}

export function rollFilter(query: Query): RollFilter {
  return {
    playerId: query.player,
    gameId: query.game,
    kind: oneOf(KIND_NAMES, query.kind),
    source: oneOf(SOURCE_NAMES, query.source),
    rolledAfter: midnight(query.from),
    rolledBefore: midnight(query.to, 1),
  }
}

export function accountFilter({ name, role, suspended }: Query): AccountFilter {
  return {
    name,
    role: oneOf(ROLE_NAMES, role),
    suspended: suspended === undefined ? undefined : suspended === 'yes',
  }
}

/** The fields that are set, as the parameters of a URL. */
export function parametersOf(fields: object): Record<string, string> {
  return Object.fromEntries(
    Object.entries(fields)
      .map(([name, value]) => [name, String(value ?? '')] as const)
      .filter(([, value]) => value !== ''),
  )
}

export function urlOf(path: string, query: Query): string {
  const search = new URLSearchParams(parametersOf(query)).toString()
  return search ? `${path}?${search}` : path
}

import canonicalize from 'canonicalize'
import type { Settings } from '../../rules/settings.js'

type Rules = Pick<Settings, 'sheet' | 'house'>

/** Equal for games whose results can be compared, and null for a game that is compared with none. */
export function rulesKey({ dice, hints, sheet, house }: Settings): string | null {
  if (dice !== 'SERVER' || hints) return null
  return canonicalize({ sheet, house: house && { ...house, autoStake: false } }) ?? null
}

export function rulesOfKey(key: string): Rules {
  return JSON.parse(key) as Rules
}

import type { GameState } from '../rules/state.js'
import type { SheetRules } from '../rules/wuerfelmeister/presets.js'
import type { Sheet, Turn } from './types/play.js'

/** Under this key a view keeps what it was made from, for fields that are worked out later. No answer shows it. */
export const ORIGIN = Symbol('origin')

/** One for all the sheets of a round. */
export interface SheetOrigin {
  readonly gameId: string
  readonly round: number
  readonly finished: boolean
  readonly rules: SheetRules
}

export type Made<View, Origin> = View & { readonly [ORIGIN]: Origin }

export function sheetOrigin(sheet: Sheet): SheetOrigin {
  return (sheet as Made<Sheet, SheetOrigin>)[ORIGIN]
}

export function turnOrigin(turn: Turn): GameState {
  return (turn as Made<Turn, GameState>)[ORIGIN]
}

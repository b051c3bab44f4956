import type { Dice } from '../rules/dice.js'
import { DICE_COUNT, type Row } from '../rules/wuerfelmeister/rows.js'
import {
  EMPTY_SHEET,
  fill,
  optionsFor,
  sumsOf,
  type Sheet,
  type SheetLayout,
} from '../rules/wuerfelmeister/sheet.js'
import { keepIndex } from './keeps.js'
import type { States } from './states.js'
import { Turn } from './turn.js'

/** Differences below this are rounding, not judgement. */
export const NEGLIGIBLE = 1e-9

/** So that choices which are worth the same compare as equal. */
const withoutNoise = (points: number): number => Math.round(points * 1e10) / 1e10

export interface Position {
  readonly sheet: Sheet
  /** Empty before the turn's first cast. */
  readonly dice: Dice
  readonly castsLeft: number
}

export interface Choice {
  readonly hold: readonly boolean[] | null
  readonly row: Row | null
  readonly expectedTotal: number
}

export interface Advice {
  readonly expectedTotal: number
  readonly choices: readonly Choice[]
}

/** All but holding every die. Of holds with the same faces, the one with the dice further left comes first. */
const HOLDS = Array.from({ length: 2 ** DICE_COUNT - 1 }, (_, bits) =>
  Array.from({ length: DICE_COUNT }, (_, die) => Boolean(bits & (1 << die))),
)

export function keepOf(dice: Dice, hold: readonly boolean[]): number {
  return keepIndex(dice.filter((_, die) => hold[die]))
}

/** Best play on one sheet, read from its solved table. Every figure is an expected round total. */
export class Strategy {
  readonly #turn: Turn

  constructor(
    readonly states: States,
    private readonly values: Float64Array,
  ) {
    this.#turn = new Turn(states, values)
  }

  get layout(): SheetLayout {
    return this.states.layout
  }

  get par(): number {
    return this.between(EMPTY_SHEET)
  }

  /** Between two turns. */
  between(sheet: Sheet): number {
    const { filled, hasMaster, upper } = this.states.stateOf(sheet)
    const toCome = this.values[this.states.indexOf(filled, hasMaster, upper)] ?? 0
    return withoutNoise(this.#earned(sheet) + toCome)
  }

  advise(position: Position): Advice {
    const { sheet, dice } = position
    if (dice.length === 0) return { expectedTotal: this.between(sheet), choices: [] }
    const rows = optionsFor(this.layout, sheet, dice).map((option): Choice => ({
      hold: null,
      row: option.row,
      expectedTotal: this.between(fill(sheet, option)),
    }))
    // Rows come first, so that nobody is told to cast again for nothing.
    const choices = [...rows, ...this.#holds(position)].sort(
      (a, b) => b.expectedTotal - a.expectedTotal,
    )
    return { expectedTotal: choices[0]?.expectedTotal ?? this.between(sheet), choices }
  }

  #holds({ sheet, dice, castsLeft }: Position): Choice[] {
    if (castsLeft === 0) return []
    const { filled, hasMaster, upper } = this.states.stateOf(sheet)
    this.#turn.evaluate(filled, hasMaster, [upper])
    const worth = castsLeft === 1 ? this.#turn.beforeLastCast : this.#turn.beforeSecondCast
    const earned = this.#earned(sheet)
    const byKeep = new Map<number, Choice>()
    for (const hold of HOLDS) {
      const keep = keepOf(dice, hold)
      if (!byKeep.has(keep))
        byKeep.set(keep, {
          hold,
          row: null,
          expectedTotal: withoutNoise(earned + (worth[keep] ?? 0)),
        })
    }
    return [...byKeep.values()]
  }

  /** Without the bonus, which the table counts until the end. */
  #earned(sheet: Sheet): number {
    const { upper, lower } = sumsOf(this.layout, sheet)
    return upper + lower
  }
}

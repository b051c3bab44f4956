import { withDefaults } from '../defaults.js'
import { sum } from '../lists.js'
import { invalid } from '../refusal.js'
import { fiveAlike, fullHouse, ofAKind, street, sumOfFace, UPPER_ROWS } from './rows.js'
import type { RowLayout, SheetLayout } from './sheet.js'

export interface SheetPoints {
  readonly fullHouse: number
  readonly smallStreet: number
  readonly bigStreet: number
  readonly masterThrow: number
  /** Null on a sheet without that row. */
  readonly secondMasterThrow: number | null
  readonly upperBonus: number
}

export interface SheetRules {
  readonly secondMasterThrow: boolean
  readonly points: SheetPoints
}

export interface SheetRulesChoice {
  readonly secondMasterThrow?: boolean
  readonly points?: Partial<Record<keyof SheetPoints, number>>
}

const DEFAULT_POINTS: SheetPoints = {
  fullHouse: 25,
  smallStreet: 30,
  bigStreet: 40,
  masterThrow: 50,
  secondMasterThrow: 100,
  upperBonus: 35,
}

export function sheetRulesFrom(choice: SheetRulesChoice | undefined, field: string): SheetRules {
  const { secondMasterThrow = true, points = {} } = choice ?? {}
  const filledIn = withDefaults(DEFAULT_POINTS, points)
  if (secondMasterThrow) return { secondMasterThrow, points: filledIn }
  if (points.secondMasterThrow !== undefined) {
    const message = 'This sheet has no second master throw, so it takes no points for one.'
    throw invalid(`${field}.points.secondMasterThrow`, message)
  }
  return { secondMasterThrow, points: { ...filledIn, secondMasterThrow: null } }
}

const upperRows = UPPER_ROWS.map((row, index): RowLayout => ({ row, rule: sumOfFace(index + 1) }))

export function layoutOf({ points }: SheetRules): SheetLayout {
  const rows: RowLayout[] = [
    ...upperRows,
    { row: 'TWO_OF_A_KIND', rule: ofAKind(2) },
    { row: 'THREE_OF_A_KIND', rule: ofAKind(3) },
    { row: 'FOUR_OF_A_KIND', rule: ofAKind(4) },
    { row: 'FULL_HOUSE', rule: fullHouse(points.fullHouse) },
    { row: 'SMALL_STREET', rule: street(4, points.smallStreet) },
    { row: 'BIG_STREET', rule: street(5, points.bigStreet) },
    { row: 'MASTER_THROW', rule: fiveAlike(points.masterThrow) },
  ]
  if (points.secondMasterThrow !== null) {
    const rule = fiveAlike(points.secondMasterThrow)
    rows.push({ row: 'SECOND_MASTER_THROW', rule, needsPointsIn: 'MASTER_THROW' })
  }
  rows.push({ row: 'CHANCE', rule: sum })
  return { rows, bonus: { from: 63, points: points.upperBonus } }
}

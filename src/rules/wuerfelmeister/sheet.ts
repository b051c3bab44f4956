import type { Dice } from '../dice.js'
import { sum } from '../lists.js'
import { UPPER_ROWS, type Row, type RowRule } from './rows.js'

export interface RowLayout {
  readonly row: Row
  readonly rule: RowRule
  /** The row scores only once this other one holds points. */
  readonly needsPointsIn?: Row
}

/** A sheet as data: its rows in printed order, and the bonus for the upper ones. */
export interface SheetLayout {
  readonly rows: readonly RowLayout[]
  readonly bonus: { readonly from: number; readonly points: number }
}

export interface Sheet {
  /** An open row is absent, and one that is crossed out holds 0. */
  readonly filled: Readonly<Partial<Record<Row, number>>>
}

export interface Sheets {
  readonly sheets: readonly Sheet[]
}

export interface RowOption {
  readonly row: Row
  readonly points: number
}

export interface SheetSums {
  readonly upper: number
  readonly bonus: number
  readonly lower: number
  readonly total: number
}

export const EMPTY_SHEET: Sheet = { filled: {} }

export function openRows(layout: SheetLayout, { filled }: Sheet): RowLayout[] {
  return layout.rows.filter(({ row }) => filled[row] === undefined)
}

export function isFull(layout: SheetLayout, { filled }: Sheet): boolean {
  return layout.rows.every(({ row }) => filled[row] !== undefined)
}

/** Each row that may be taken with these dice, with what it would score. */
export function optionsFor(layout: SheetLayout, sheet: Sheet, dice: Dice): RowOption[] {
  return openRows(layout, sheet).map(({ row, rule, needsPointsIn }) => ({
    row,
    points: needsPointsIn && !sheet.filled[needsPointsIn] ? 0 : rule(dice),
  }))
}

export function fill(sheet: Sheet, { row, points }: RowOption): Sheet {
  return { ...sheet, filled: { ...sheet.filled, [row]: points } }
}

export function crossOutOpenRows(layout: SheetLayout, sheet: Sheet): Sheet {
  return openRows(layout, sheet).reduce((rest, { row }) => fill(rest, { row, points: 0 }), sheet)
}

export function sumsOf(layout: SheetLayout, { filled }: Sheet): SheetSums {
  const upper = sum(UPPER_ROWS.map((row) => filled[row] ?? 0))
  const lower = sum(Object.values(filled)) - upper
  const earned = upper >= layout.bonus.from && UPPER_ROWS.every((row) => row in filled)
  const bonus = earned ? layout.bonus.points : 0
  return { upper, bonus, lower, total: upper + bonus + lower }
}

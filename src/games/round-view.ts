import { coinsIn, isIn, type Board as BoardState } from '../rules/glueckshaus/board.js'
import { roomNumbers, type HouseRules } from '../rules/glueckshaus/house.js'
import type { Play } from '../rules/state.js'
import { layoutOf, type SheetRules } from '../rules/wuerfelmeister/presets.js'
import { sumsOf, type Sheets } from '../rules/wuerfelmeister/sheet.js'
import type { Board, Round, Sheet } from './types/play.js'

interface PlayRules {
  readonly sheet: SheetRules | null
  readonly house: HouseRules | null
}

export function roundView(
  { sheet, house }: PlayRules,
  { number, finished, play }: { number: number; finished: boolean; play: Play },
): Round {
  return {
    number,
    finished,
    sheets: sheet && 'sheets' in play ? sheetViews(sheet, play) : null,
    board: house && 'rooms' in play ? boardView(house, play) : null,
  }
}

function sheetViews(rules: SheetRules, { sheets }: Sheets): Sheet[] {
  const layout = layoutOf(rules)
  return sheets.map((sheet, seat) => ({
    seat,
    rows: layout.rows.map(({ row }) => ({ row, points: sheet.filled[row] ?? null })),
    ...sumsOf(layout, sheet),
  }))
}

function boardView(house: HouseRules, board: BoardState): Board {
  return {
    rooms: roomNumbers(house).map((number) => ({ number, coins: coinsIn(board, number) })),
    purses: board.purses.map((purse, seat) => ({ seat, coins: purse.coins, out: !isIn(purse) })),
    turns: board.turns,
  }
}

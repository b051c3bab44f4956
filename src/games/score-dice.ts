import { checkDice } from '../rules/cast.js'
import type { Dice } from '../rules/dice.js'
import { layoutOf } from '../rules/wuerfelmeister/layouts.js'
import { sheetRulesFrom, type SheetRulesChoice } from '../rules/wuerfelmeister/presets.js'
import { DICE_COUNT } from '../rules/wuerfelmeister/rows.js'
import { EMPTY_SHEET, optionsFor, type RowOption } from '../rules/wuerfelmeister/sheet.js'

export function scoreDice(dice: Dice, rules: SheetRulesChoice | undefined): RowOption[] {
  checkDice(dice, DICE_COUNT)
  return optionsFor(layoutOf(sheetRulesFrom(rules, 'rules')), EMPTY_SHEET, dice)
}

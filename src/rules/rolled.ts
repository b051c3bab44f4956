import type { CastPosition, Dice } from './dice.js'
import type { Rolled } from './events.js'
import type { DiceSource } from './settings.js'

export function rolled(
  gameId: string,
  { round, turn, seat, cast }: CastPosition,
  dice: Dice,
  held: Rolled['held'],
  source: DiceSource,
): Rolled {
  return { type: 'ROLLED', gameId, round, turn, seat, cast, dice, held, source }
}

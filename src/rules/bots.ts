import { greedyMove } from './clock.js'
import type { Command } from './commands.js'
import { countOf, type Dice } from './dice.js'
import type { Prospect } from './prospect.js'
import type { BotLevel, GameState } from './state.js'

const GOOD_ENOUGH = 25

export function botOnTurn({ status, round, seats }: GameState): BotLevel | null {
  return (status === 'ACTIVE' && round && seats[round.turn.seat]?.bot) || null
}

/** Collects the most frequent face and takes the most points, with no thought for later turns. */
export function casualMove(prospect: Prospect): Command {
  const { dice, castsLeft, options } = prospect
  if (dice.length === 0) return { type: 'roll' }
  const hold = holdMostFrequent(dice)
  const isContent =
    castsLeft === 0 || !hold.includes(false) || options.some(({ points }) => points >= GOOD_ENOUGH)
  return isContent ? greedyMove(prospect) : { type: 'roll', hold }
}

function holdMostFrequent(dice: Dice): boolean[] {
  const [kept] = dice.toSorted((a, b) => countOf(b, dice) - countOf(a, dice) || b - a)
  return dice.map((face) => face === kept)
}

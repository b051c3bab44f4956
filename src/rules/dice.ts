export type Dice = readonly number[]

export const FACES = [1, 2, 3, 4, 5, 6] as const

/** Names one cast within a game. The opening roll-off is round 1, turn 0. */
export interface CastPosition {
  readonly round: number
  readonly turn: number
  readonly seat: number
  readonly cast: number
}

/** Gives `count` faces for a cast. Chance enters the rules only here. */
export type DiceCup = (seeds: readonly string[], position: CastPosition, count: number) => Dice

export function isFace(value: number): boolean {
  return Number.isInteger(value) && value >= 1 && value <= 6
}

export function countOf(face: number, dice: Dice): number {
  return dice.reduce((count, die) => (die === face ? count + 1 : count), 0)
}

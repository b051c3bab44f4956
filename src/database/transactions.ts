import type { Database, Queries } from './database.js'
import { databaseFailureOf } from './failures.js'

class LostRace extends Error {}

// A unique value that another took first, and a deadlock. Both are definite rollbacks.
const RACE_STATES = ['23505', '40P01']

/** Within `allOrNothing`: rolls everything back unless a version check has held. */
export function requireWon(hasWon: boolean): void {
  if (!hasWon) throw new LostRace()
}

/** One transaction. False where it lost a race and was rolled back, so that it can be decided again. */
export async function allOrNothing(
  { prisma }: Database,
  write: (transaction: Queries) => Promise<void>,
): Promise<boolean> {
  try {
    await prisma.$transaction(write)
    return true
  } catch (error) {
    if (error instanceof LostRace || RACE_STATES.includes(databaseFailureOf(error)?.sqlState ?? ''))
      return false
    throw error
  }
}

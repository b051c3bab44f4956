import type { Database, Queries } from './database.js'

class Declined extends Error {}

/** Commits if `write` gives true, and otherwise rolls all of it back. */
export async function allOrNothing(
  { prisma }: Database,
  write: (transaction: Queries) => Promise<boolean>,
): Promise<boolean> {
  try {
    await prisma.$transaction(async (transaction) => {
      if (!(await write(transaction))) throw new Declined()
    })
    return true
  } catch (error) {
    if (error instanceof Declined) return false
    throw error
  }
}

import type { Queries } from './database.js'
import type { Chore } from './polling.js'

/** Clears what has expired. Every instance does it, and none minds another having been first. */
export function housekeeping(queries: Queries): Chore {
  return {
    everyMs: 10 * 60_000,
    async run(): Promise<void> {
      await queries.ticket.deleteMany({ where: { expiresAt: { lt: new Date() } } })
    },
  }
}

import { LRUCache } from 'lru-cache'
import type { Queries } from '../../database/database.js'
import { databaseFailureOf } from '../../database/failures.js'
import type { Chore } from '../../database/polling.js'
import { CLOCK } from '../../fairness/chain.js'
import { Refusal } from '../../rules/refusal.js'
import { requireVersion } from '../desk.js'
import type { Referee } from '../referee.js'

const BATCH_SIZE = 200

interface Due {
  readonly id: string
  readonly version: number
}

/**
 * Finishes late turns and abandons stale lobbies. Every instance does so, with ordinary moves
 * that expect the version which was found due, so that exactly one of them succeeds.
 */
export class Timekeeper implements Chore {
  readonly everyMs = 250
  // A game that cannot be moved would otherwise head every batch.
  readonly #troubled = new LRUCache<string, true>({ max: 1_000, ttl: 30_000 })

  constructor(
    private readonly queries: Queries,
    private readonly referee: Referee,
  ) {}

  async run(): Promise<void> {
    while ((await this.#moveBatch()) === BATCH_SIZE);
  }

  async #moveBatch(): Promise<number> {
    const due = await this.queries.game.findMany({
      where: { dueAt: { lte: new Date() }, id: { notIn: [...this.#troubled.keys()] } },
      select: { id: true, version: true },
      orderBy: { dueAt: 'asc' },
      take: BATCH_SIZE,
    })
    const outcomes = await Promise.allSettled(due.map((game) => this.#move(game)))
    for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason
    return due.length
  }

  async #move({ id, version }: Due): Promise<void> {
    try {
      await this.referee.play({
        gameId: id,
        by: CLOCK,
        key: null,
        choose(game) {
          requireVersion(game.version, version)
          return { type: game.state.status === 'LOBBY' ? 'expire' : 'timeOut' }
        },
      })
    } catch (error) {
      if (error instanceof Refusal && error.code === 'VERSION_CONFLICT') return
      if (!databaseFailureOf(error)?.isOutage) this.#troubled.set(id, true)
      throw error
    }
  }
}

import { createHash, randomBytes } from 'node:crypto'
import { LRUCache } from 'lru-cache'
import { batchedBy } from '../database/batches.js'
import type { Queries } from '../database/database.js'
import { newId } from '../database/ids.js'
import type { Identity } from '../http/caller.js'
import { Refusal } from '../rules/refusal.js'

/** How long an instance may go on believing a token, or a name, after it has changed. */
export const BELIEF_MS = 3_000

export function drawToken(): string {
  return `wh_${randomBytes(32).toString('base64url')}`
}

/** Tokens are random and long, so a fast hash keeps them as safe as a slow one would. */
export function hashToken(token: string): string {
  return createHash('sha256').update(token).digest('hex')
}

export function tokenRow(token: string): { id: string; hash: string; createdAt: Date } {
  return { id: newId(), hash: hashToken(token), createdAt: new Date() }
}

export class Tokens {
  readonly #owners = new LRUCache<string, Identity>({ max: 50_000, ttl: BELIEF_MS })
  readonly #find

  constructor(queries: Queries) {
    this.#find = batchedBy(
      (hashes) =>
        queries.token.findMany({ where: { hash: { in: hashes } }, include: { player: true } }),
      (token) => token.hash,
    )
  }

  async ownerOf(token: string): Promise<Identity> {
    const hash = hashToken(token)
    const known = this.#owners.get(hash)
    if (known) return known
    // Aged from before the query, so that a slow answer does not lengthen a revoked token's life.
    const start = performance.now()
    const found = await this.#find(hash)
    if (!found) throw new Refusal('UNAUTHENTICATED', 'The token is unknown or has been revoked.')
    const owner = { id: found.playerId, isAdmin: found.player.role === 'ADMIN', tokenId: found.id }
    this.#owners.set(hash, owner, { start })
    return owner
  }
}

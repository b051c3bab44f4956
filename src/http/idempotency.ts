import { hash } from 'node:crypto'
import { setTimeout } from 'node:timers/promises'
import { z } from 'zod'
import type { Queries } from '../database/database.js'
import { Refusal } from '../rules/refusal.js'
import type { KnownCaller } from './caller.js'
import { unavailable } from './problems.js'

// For a game that something else holds locked. A slow attempt, such as a large draw, still gets its tries.
const PATIENCE_MS = 3_000
const MIN_ATTEMPTS = 8
const QUICK_ATTEMPTS = 2
const MAX_PAUSE_MS = 60

export const IdempotencyKey = z
  .string()
  .min(1)
  .max(255)
  .refine(
    (key) => !/[\p{Cc}\p{Cs}]/u.test(key),
    'must not hold a control character or a lone surrogate',
  )
  .optional()
  .describe(
    'Makes a retry safe: the same key never acts twice. Up to 255 characters, such as a UUID.',
  )

/** A key with what it was sent for. It is stored in the same commit as the call's change. */
export interface CallKey {
  readonly callerId: string
  readonly key: string
  readonly inputHash: string
}

/** What the first call with a key did: it took its subject from version `afterSeq` to `lastSeq`. */
export interface EarlierCall {
  readonly subjectId: string
  readonly afterSeq: number
  readonly lastSeq: number
}

export interface Keyed {
  readonly idempotencyKey?: string
}

export function callKey(operation: string, caller: KnownCaller, input: Keyed): CallKey | null {
  const key = input.idempotencyKey
  if (key === undefined) return null
  // Checked input has its fields in the order of its schema, however they were sent.
  return {
    callerId: caller.player.id,
    key,
    inputHash: hash('sha256', operation + JSON.stringify(input), 'base64url'),
  }
}

/**
 * Makes attempts until one gives an outcome. An attempt reads, decides and writes under a version
 * check, and gives null where it lost a race. A stored key wins over both a lost race and a refusal.
 */
export async function persist<Outcome>(
  queries: Queries,
  key: CallKey | null,
  attempt: () => Promise<Outcome | null>,
  repeat: (earlier: EarlierCall) => Promise<Outcome>,
): Promise<Outcome> {
  const deadline = performance.now() + PATIENCE_MS
  for (let count = 0; count < MIN_ATTEMPTS || performance.now() < deadline; count++) {
    let refusal: Refusal | null = null
    try {
      const outcome = await attempt()
      if (outcome !== null) return outcome
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      refusal = error
    }
    // Read after the attempt's own read: if the first call is what made this one wrong, it shows.
    const earlier = await earlierCall(queries, key)
    if (earlier) return repeat(earlier)
    if (refusal) throw refusal
    // By now it is no quick race, but a longer transaction that holds the game.
    if (count >= QUICK_ATTEMPTS) await setTimeout(Math.random() * MAX_PAUSE_MS)
  }
  throw unavailable('Too many other changes came between.')
}

async function earlierCall(queries: Queries, call: CallKey | null): Promise<EarlierCall | null> {
  if (!call) return null
  const { callerId, key, inputHash } = call
  const stored = await queries.idempotencyKey.findUnique({
    where: { callerId_key: { callerId, key } },
  })
  if (!stored || stored.inputHash === inputHash) return stored
  const message = 'This idempotency key was used for a call with other input. Use a new key.'
  throw new Refusal('IDEMPOTENCY_KEY_REUSED', message, { field: 'idempotencyKey' })
}

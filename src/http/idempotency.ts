import { z } from 'zod'
import type { Queries } from '../database/database.js'
import { hashJson } from '../fairness/chain.js'
import { Refusal } from '../rules/refusal.js'
import type { KnownCaller } from './caller.js'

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
  const { idempotencyKey: key, ...rest } = input
  if (key === undefined) return null
  return { callerId: caller.player.id, key, inputHash: hashJson(operation, rest) }
}

export async function earlierCall(
  queries: Queries,
  call: CallKey | null,
): Promise<EarlierCall | null> {
  if (!call) return null
  const { callerId, key, inputHash } = call
  const stored = await queries.idempotencyKey.findUnique({
    where: { callerId_key: { callerId, key } },
  })
  if (!stored || stored.inputHash === inputHash) return stored
  const message = 'This idempotency key was used for a call with other input. Use a new key.'
  throw new Refusal('IDEMPOTENCY_KEY_REUSED', message, { field: 'idempotencyKey' })
}

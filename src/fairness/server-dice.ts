import { createHash, createHmac, randomBytes } from 'node:crypto'
import type { CastPosition, DiceCup } from '../rules/dice.js'

export const DICE_SCHEME = 'hmac-sha256-v1'

// 252 is the largest multiple of 6 that a byte holds. Using the bytes above it would favour 1 to 4.
const FAIR_BYTES = 252

/** Secrets and commitments are lower-case hex. */
export function drawSecret(): string {
  return randomBytes(32).toString('hex')
}

export function commitmentTo(secret: string): string {
  return createHash('sha256').update(secret, 'hex').digest('hex')
}

export function diceKey(secret: string, gameId: string, seeds: readonly string[]): Buffer {
  return createHmac('sha256', Buffer.from(secret, 'hex'))
    .update([gameId, ...seeds].join(':'))
    .digest()
}

export function facesAt(key: Buffer, position: CastPosition, count: number): number[] {
  const { round, turn, seat, cast } = position
  const faces: number[] = []
  for (let block = 0; faces.length < count; block++) {
    const bytes = createHmac('sha256', key).update(`${round}:${turn}:${seat}:${cast}:${block}`)
    for (const byte of bytes.digest()) {
      if (byte < FAIR_BYTES && faces.length < count) faces.push(1 + (byte % 6))
    }
  }
  return faces
}

/** A game with physical dice has no secret, and the rules never reach for its cup. */
export function cupFor(gameId: string, secret: string | null): DiceCup {
  let last: { readonly seeds: string; readonly key: Buffer } | undefined
  return (seeds, position, count) => {
    if (secret === null) throw new Error(`Game ${gameId} has no secret to cast dice from.`)
    if (last?.seeds !== seeds.join(':'))
      last = { seeds: seeds.join(':'), key: diceKey(secret, gameId, seeds) }
    return facesAt(last.key, position, count)
  }
}

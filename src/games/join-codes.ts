import { randomInt } from 'node:crypto'

// Without the characters that are taken for one another: 0 O, 1 I L, 2 Z, 5 S, 8 B, U V.
const ALPHABET = 'ACDEFGHJKMNPQRTWXY34679'

export function drawJoinCode(length = 8): string {
  return Array.from({ length }, () => ALPHABET.charAt(randomInt(ALPHABET.length))).join('')
}

/** A code as it is stored, from however someone typed or pasted it. */
export function readJoinCode(typed: string): string {
  return typed
    .normalize('NFKC')
    .replace(/[\s\p{Pd}\p{Cf}]/gu, '')
    .toUpperCase()
}

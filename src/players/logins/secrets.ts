import { hash, randomBytes } from 'node:crypto'
import { newId } from '../../database/ids.js'

/** The prefix tells a token from a ticket, and lets a scanner find one that has leaked. */
export function drawToken(prefix = 'wh'): string {
  return `${prefix}_${randomBytes(32).toString('base64url')}`
}

/** Tokens are random and long, so a fast hash keeps them as safe as a slow one would. */
export function hashToken(token: string): string {
  return hash('sha256', token)
}

export function tokenRow(
  token: string,
  label?: string,
): { id: string; hash: string; label?: string; createdAt: Date } {
  return { id: newId(), hash: hashToken(token), label, createdAt: new Date() }
}

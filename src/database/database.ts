import type { Prisma, PrismaClient } from './generated/client.js'
import type { Notices } from './notices.js'

/** The client, or a transaction on it. */
export type Queries = Prisma.TransactionClient

/** An open database, migrated to this release. */
export interface Database {
  readonly prisma: PrismaClient
  readonly notices: Notices
  /** Where it is, in words that are safe to print. */
  readonly location: string
  close(): Promise<void>
}

/** Stops a command with its message as the only line, since a stack would not help the operator. */
export class SetupError extends Error {
  override readonly name = 'SetupError'
}

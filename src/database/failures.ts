import { Prisma } from './generated/client.js'

/** What may be logged of a database error. Its message and details can quote a secret or a name. */
export interface DatabaseFailure {
  readonly kind: string
  readonly sqlState: string | null
  /** The database is away, overloaded or too slow, and a write may or may not have happened. */
  readonly isOutage: boolean
}

/** For a call that was not even tried. */
export class DatabaseAway extends Error {
  constructor() {
    super('The database does not answer')
  }
}

interface AdapterCause {
  readonly kind: string
  readonly originalCode?: string
}

// Connection, rollback, resource, operator and system errors; a lock timeout; a read-only standby.
const OUTAGE_STATES = /^(08|28|3D|40|53|57|58|55P03|25006|25P03)/

// The driver reports these as plain errors, with nothing but the message to go by.
const LOST_CONNECTION =
  /^(Connection terminated|timeout exceeded when trying to connect|timeout expired|Query read timeout|Client has encountered a connection error|Client was closed|Cannot use a pool after)/

const SOCKET_CALLS = ['connect', 'read', 'write', 'getaddrinfo']

function adapterCauseOf(error: Error): AdapterCause | null {
  // Straight from the driver or from PGlite, which both give an error its SQL state and severity.
  if ('severity' in error && 'code' in error)
    return { kind: 'postgres', originalCode: String(error.code) }
  const source =
    error instanceof Prisma.PrismaClientKnownRequestError ? error.meta?.driverAdapterError : error
  const isAdapterError = source instanceof Error && source.name === 'DriverAdapterError'
  return isAdapterError ? (source.cause as AdapterCause) : null
}

/** Null where the error did not come from the database. */
export function databaseFailureOf(error: unknown): DatabaseFailure | null {
  if (!(error instanceof Error)) return null
  const cause = adapterCauseOf(error)
  if (cause) {
    const sqlState = cause.originalCode ?? null
    return {
      kind: cause.kind,
      sqlState,
      isOutage: sqlState === null || OUTAGE_STATES.test(sqlState),
    }
  }
  const { syscall = '', code = error.name } = error as NodeJS.ErrnoException
  const isLost =
    error instanceof DatabaseAway ||
    LOST_CONNECTION.test(error.message.trim()) ||
    SOCKET_CALLS.includes(syscall) ||
    /^(ECONN|EPIPE|ETIMEDOUT|EHOSTUNREACH|ENETUNREACH|EAI_AGAIN|P2028)/.test(code)
  if (isLost) return { kind: 'ConnectionLost', sqlState: null, isOutage: true }
  return error.name.startsWith('PrismaClient')
    ? { kind: code, sqlState: null, isOutage: false }
    : null
}

/** Whether PostgreSQL itself turned the statement down, so that it is safe to send it again. */
export function wasRolledBack(error: unknown): boolean {
  const failure = databaseFailureOf(error)
  if (!failure?.sqlState) return false
  return !failure.isOutage || failure.sqlState.startsWith('40')
}

/** For errors at start-up, before any user's data is in play. */
export function messageOf(error: unknown): string {
  if (error instanceof AggregateError) return messageOf(error.errors[0])
  const message = error instanceof Error ? error.message : JSON.stringify(error)
  return message.replace(/\s+/g, ' ').replace(/[. ]+$/, '')
}

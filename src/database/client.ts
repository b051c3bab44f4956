import { createHash } from 'node:crypto'
import { PrismaPg } from '@prisma/adapter-pg'
import type pg from 'pg'
import { PrismaClient } from './generated/client.js'

/** SQL that starts with this is planned once for each connection. Searches need a fresh plan. */
export const PREPARED = '/* prepared */'

export const STATEMENT_TIMEOUT_MS = 10_000

const statementNames = new Map<string, string>()

function statementName({ sql }: { sql: string }): string {
  if (!sql.startsWith(PREPARED)) return ''
  const name = statementNames.get(sql) ?? createHash('sha256').update(sql).digest('base64url')
  statementNames.set(sql, name)
  return name
}

export function clientOn(pool: pg.Pool): PrismaClient {
  return new PrismaClient({
    adapter: new PrismaPg(pool, { statementNameGenerator: statementName }),
    errorFormat: 'minimal',
    // Prisma copes badly when its own timeouts fire in BEGIN or COMMIT, so PostgreSQL's come first.
    transactionOptions: { maxWait: 3 * STATEMENT_TIMEOUT_MS, timeout: 6 * STATEMENT_TIMEOUT_MS },
  })
}

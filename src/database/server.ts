import pg from 'pg'
import { clientOn, STATEMENT_TIMEOUT_MS } from './client.js'
import { SetupError, type Database } from './database.js'
import { messageOf } from './failures.js'
import { migrate } from './migrations.js'
import { ServerNotices } from './server-notices.js'

const OLDEST_MAJOR_VERSION = 15
const CONNECT_TIMEOUT_MS = 3_000

export function connectionTo(url: string): pg.ClientConfig {
  return {
    connectionString: url,
    application_name: 'wuerfelhaus',
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    keepAlive: true,
  }
}

export async function openServer(url: string, poolSize: number): Promise<Database> {
  const location = await prepare(url)
  const pool = new pg.Pool({
    ...connectionTo(url),
    max: poolSize,
    statement_timeout: STATEMENT_TIMEOUT_MS,
    idle_in_transaction_session_timeout: STATEMENT_TIMEOUT_MS,
    // For a server that has gone silent, and so never reports its own timeout.
    query_timeout: STATEMENT_TIMEOUT_MS + 1_000,
    // Prisma sends times without an offset. As a start-up option, this would yield to the URL's own.
    // eslint-disable-next-line @typescript-eslint/no-misused-promises -- the pool does wait for it
    onConnect: (client): Promise<unknown> => client.query("SET TIME ZONE 'UTC'"),
  })
  // The pool drops a broken idle connection by itself, and the next call reports an outage.
  pool.on('error', () => undefined)
  const prisma = clientOn(pool)
  const notices = new ServerNotices(connectionTo(url))
  return {
    prisma,
    notices,
    location,
    async close(): Promise<void> {
      await notices.close()
      await prisma.$disconnect()
      await pool.end()
    },
  }
}

/** Checks and migrates on a connection of its own, where no timeout cuts a long migration short. */
async function prepare(url: string): Promise<string> {
  const client = new pg.Client(connectionTo(url))
  client.on('error', () => undefined)
  const location = `PostgreSQL at ${client.host}:${client.port}/${client.database ?? ''}`
  try {
    await client.connect()
  } catch (error) {
    throw new SetupError(`Cannot connect to ${location} (DATABASE_URL): ${messageOf(error)}.`)
  }
  try {
    await checkServer(client, location)
    await migrate({
      exec: (sql) => client.query(sql),
      query: (sql, values) => client.query(sql, values),
    })
    return location
  } finally {
    await client.end()
  }
}

async function checkServer(client: pg.Client, location: string): Promise<void> {
  const { rows } = await client.query<{ major: number; encoding: string }>(
    `SELECT current_setting('server_version_num')::int / 10000 AS major,
            current_setting('server_encoding') AS encoding`,
  )
  for (const { major, encoding } of rows) {
    if (major < OLDEST_MAJOR_VERSION) {
      throw new SetupError(`${location} is version ${major}. Use ${OLDEST_MAJOR_VERSION} or later.`)
    }
    if (encoding !== 'UTF8') {
      throw new SetupError(
        `${location} has the encoding ${encoding}. Names in any script need UTF8.`,
      )
    }
  }
}

import { createRequire } from 'node:module'
import { setImmediate } from 'node:timers/promises'
import type { PGlite, QueryOptions } from '@electric-sql/pglite'
import pg from 'pg'

interface Statement {
  readonly text: string
  readonly values?: readonly unknown[]
  readonly types: { getTypeParser(oid: number, format: 'text'): (text: string) => unknown }
}

interface Answer {
  readonly fields: readonly { readonly name: string; readonly dataTypeID: number }[]
  readonly rows: unknown[][]
  readonly rowCount: number
}

interface Connection {
  query(statement: Statement): Promise<Answer>
  release(): void
  on(): void
  removeListener(): void
}

const { prepareValue } = createRequire(import.meta.url)('pg/lib/utils.js') as {
  prepareValue: (value: unknown) => string | Buffer | null
}

function toText(value: unknown): string | null {
  const prepared = prepareValue(value)
  return Buffer.isBuffer(prepared) ? `\\x${prepared.toString('hex')}` : prepared
}

function unconverted(converters: object): Record<string, (text: string) => string> {
  return Object.fromEntries(
    Object.keys(converters).map((oid) => [oid, (text: string): string => text]),
  )
}

// Prisma's adapter checks `instanceof pg.Pool`, and then uses only the two methods below.
const Pool: new () => object = pg.Pool

/** Lets Prisma's adapter for PostgreSQL servers drive PGlite, whose one connection callers share. */
export class EmbeddedPool extends Pool {
  readonly #pglite: PGlite
  readonly #options: QueryOptions
  #lastInLine = Promise.resolve()

  constructor(pglite: PGlite) {
    super()
    this.#pglite = pglite
    // Values pass as text, so that the adapter converts them just as it does for a server.
    this.#options = {
      rowMode: 'array',
      parsers: unconverted(pglite.parsers),
      serializers: unconverted(pglite.serializers),
    }
  }

  async connect(): Promise<Connection> {
    const ahead = this.#lastInLine
    let release = (): void => undefined
    this.#lastInLine = new Promise((resolve) => (release = resolve))
    await ahead
    // PGlite never waits for I/O, so a chain of queries would otherwise keep the sockets unread.
    await setImmediate()
    const ignore = (): void => undefined
    return {
      query: (statement) => this.#run(statement),
      release,
      on: ignore,
      removeListener: ignore,
    }
  }

  async query(statement: Statement): Promise<Answer> {
    const connection = await this.connect()
    try {
      return await connection.query(statement)
    } finally {
      connection.release()
    }
  }

  async #run({ text, values = [], types }: Statement): Promise<Answer> {
    const { fields, rows, affectedRows } = await this.#pglite.query<(string | null)[]>(
      text,
      values.map(toText),
      this.#options,
    )
    const parsers = fields.map((field) => types.getTypeParser(field.dataTypeID, 'text'))
    return {
      fields,
      rowCount: affectedRows ?? 0,
      rows: rows.map((row) =>
        row.map((cell, column) => (cell === null ? null : parsers[column]?.(cell))),
      ),
    }
  }
}

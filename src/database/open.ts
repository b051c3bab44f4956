import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { SetupError, type Database } from './database.js'
import { databaseFailureOf } from './failures.js'
import { migrate } from './migrations.js'
import type { ServerSettings } from './server.js'

export interface DatabaseSettings {
  /** Null for the embedded database. */
  readonly databaseServer: ServerSettings | null
  readonly dataDir: string
}

/** Brought up to this release, unless it is wanted `asItIs`. */
export async function openDatabase(
  { databaseServer, dataDir }: DatabaseSettings,
  { asItIs = false } = {},
): Promise<Database> {
  // Loaded on demand, so that an instance on a server carries no embedded database.
  const database = databaseServer
    ? await (await import('./server.js')).openServer(databaseServer)
    : await (await import('./embedded.js')).openEmbedded(dataDir)
  try {
    if (!asItIs) await database.inSession(migrate)
    return database
  } catch (error) {
    await database.close()
    throw error
  }
}

/** Runs a command's work, and closes the database after it. */
export async function using<Result>(
  database: Database,
  work: (database: Database) => Promise<Result>,
): Promise<Result> {
  try {
    return await work(database)
  } catch (error) {
    throw databaseFailureOf(error)?.isOutage
      ? new SetupError(`Lost the connection to ${database.location}.`)
      : error
  } finally {
    await database.close()
  }
}

/** For a command that reads: run in the wrong folder, it must not make an empty database and report on that. */
export function requireDatabase<Settings extends DatabaseSettings>(settings: Settings): Settings {
  if (settings.databaseServer || existsSync(resolve(settings.dataDir, 'database'))) return settings
  throw new SetupError(
    `There is no database in ${resolve(settings.dataDir)}. Set DATA_DIR or DATABASE_URL.`,
  )
}

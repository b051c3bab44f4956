import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { SetupError, type Database } from './database.js'
import { databaseFailureOf } from './failures.js'

export interface DatabaseSettings {
  readonly databaseUrl: string | null
  readonly databasePoolSize: number
  readonly dataDir: string
}

export async function openDatabase(settings: DatabaseSettings): Promise<Database> {
  const { databaseUrl, databasePoolSize, dataDir } = settings
  // Loaded on demand, so that an instance on a server carries no embedded database.
  return databaseUrl === null
    ? (await import('./embedded.js')).openEmbedded(dataDir)
    : (await import('./server.js')).openServer(databaseUrl, databasePoolSize)
}

/** Runs a command's work, and closes the database after it. */
export async function withDatabase<Result>(
  settings: DatabaseSettings,
  work: (database: Database) => Promise<Result>,
): Promise<Result> {
  const database = await openDatabase(settings)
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
export function withExistingDatabase<Result>(
  settings: DatabaseSettings,
  work: (database: Database) => Promise<Result>,
): Promise<Result> {
  if (settings.databaseUrl === null && !existsSync(resolve(settings.dataDir, 'database'))) {
    throw new SetupError(
      `There is no database in ${resolve(settings.dataDir)}. Set DATA_DIR or DATABASE_URL.`,
    )
  }
  return withDatabase(settings, work)
}

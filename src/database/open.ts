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

type Work<Result> = (database: Database) => Promise<Result>

/** Runs a command's work on the database as it is, and closes it afterwards. */
export async function withDatabase<Result>(
  { databaseServer, dataDir }: DatabaseSettings,
  work: Work<Result>,
): Promise<Result> {
  // Loaded on demand, so that an instance on a server carries no embedded database.
  const database = await (databaseServer
    ? (await import('./server.js')).openServer(databaseServer)
    : (await import('./embedded.js')).openEmbedded(dataDir))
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

/** The same, brought up to this release first. */
export function withMigratedDatabase<Result>(
  settings: DatabaseSettings,
  work: Work<Result>,
): Promise<Result> {
  return withDatabase(settings, async (database) => {
    await database.inSession(migrate)
    return work(database)
  })
}

/** For a command that reads: run in the wrong folder, it must not make an empty database and report on that. */
export function requireDatabase<Settings extends DatabaseSettings>(settings: Settings): Settings {
  if (settings.databaseServer || existsSync(resolve(settings.dataDir, 'database'))) return settings
  throw new SetupError(
    `There is no database in ${resolve(settings.dataDir)}. Set DATA_DIR or DATABASE_URL.`,
  )
}

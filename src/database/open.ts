import type { Database } from './database.js'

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

import { createWriteStream, existsSync, renameSync, rmSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { createGzip } from 'node:zlib'
import { dump } from '../backup/dump.js'
import { describeCounts, type RowCounts } from '../backup/format.js'
import { loadConfig } from '../config.js'
import { SetupError } from '../database/database.js'
import { messageOf } from '../database/failures.js'
import { openDatabase, requireDatabase, using } from '../database/open.js'
import { syncPath } from '../database/sync.js'

/** It does not migrate, so it is safe to run before an upgrade. The file gets its name only once it is whole. */
export async function backup(file: string): Promise<void> {
  if (existsSync(file)) throw new SetupError(`${file} already exists. Name a new file.`)
  const draft = `${file}.${process.pid}.part`
  const counts: RowCounts = {}
  await using(
    await openDatabase(requireDatabase(loadConfig()), { asItIs: true }),
    async (database) => {
      try {
        await database.inSession((session) =>
          pipeline(
            dump(session, counts),
            createGzip(),
            createWriteStream(draft, { mode: 0o600, flags: 'wx', flush: true }),
          ),
        )
        renameSync(draft, file)
        syncPath(dirname(resolve(file)))
      } catch (error) {
        rmSync(draft, { force: true })
        throw error instanceof SetupError
          ? error
          : new SetupError(`Cannot back up to ${file}: ${messageOf(error)}.`)
      }
    },
  )
  console.log(`Wrote ${describeCounts(counts)} to ${file}.`)
  console.log('It holds the secrets of running games. Keep it as safe as the database.')
}

import { openBackup } from '../backup/backup-file.js'
import { describeCounts } from '../backup/format.js'
import { load } from '../backup/load.js'
import { loadConfig } from '../config.js'
import { openDatabase, using } from '../database/open.js'
import { auditDatabase } from './audit.js'

export async function restore(file: string, options: { readonly audit: boolean }): Promise<void> {
  const config = loadConfig()
  const backup = await openBackup(file)
  await using(await openDatabase(config, { asItIs: true }), async (database) => {
    const counts = await database.inSession((session) => load(session, backup))
    console.log(`Restored ${describeCounts(counts)} to ${database.location}.`)
    if (options.audit) await auditDatabase(database)
  })
}

import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { migrationNames } from '../../src/database/migrations.js'

export function migrationChecksums(): Record<string, string> {
  return Object.fromEntries(
    migrationNames().map((name) => {
      const sql = readFileSync(`prisma/migrations/${name}/migration.sql`)
      return [name, createHash('sha256').update(sql).digest('hex')]
    }),
  )
}

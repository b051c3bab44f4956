// Writes the next migration: what leads from the committed Prisma schema to the edited one.
import { spawnSync } from 'node:child_process'
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { sqlBetween } from './schema-sql.js'

const SCHEMA = 'prisma/schema.prisma'
const MIGRATIONS = 'prisma/migrations'

const name = process.argv[2]
if (!/^[a-z_]+$/.test(name ?? '')) {
  console.error('Usage: npm run migration -- name_in_snake_case')
  process.exit(2)
}

const committed = spawnSync('git', ['show', `HEAD:${SCHEMA}`], { encoding: 'utf8' })
const sql = await sqlBetween(
  committed.status === 0 ? committed.stdout : null,
  readFileSync(SCHEMA, 'utf8'),
)
const number = readdirSync(MIGRATIONS).filter((entry) => /^\d/.test(entry)).length + 1
const folder = `${MIGRATIONS}/${String(number).padStart(4, '0')}_${name}`
mkdirSync(folder)
writeFileSync(`${folder}/migration.sql`, sql)
console.log(`Wrote ${folder}/migration.sql`)

// Turns Prisma schemas into SQL with the WebAssembly engine, which comes from npm like any package.
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import * as engine from '@prisma/schema-engine-wasm/schema_engine_bg'

const folder = dirname(createRequire(import.meta.url).resolve('@prisma/schema-engine-wasm'))
const wasm = new WebAssembly.Module(readFileSync(join(folder, 'schema_engine_bg.wasm')))
const { exports } = new WebAssembly.Instance(wasm, { './schema_engine_bg.js': engine })
engine.__wbg_set_wasm(exports)
exports.__wbindgen_start?.()

const target = (content) =>
  content === null
    ? { tag: 'empty' }
    : { tag: 'schemaDatamodel', files: [{ path: 'schema.prisma', content }] }

/** The SQL that leads from one schema's text to another's. `from` is null for an empty database. */
export async function sqlBetween(from, to) {
  const { PGlite } = await import('@electric-sql/pglite')
  const { PrismaPg } = await import('@prisma/adapter-pg')
  const { bindMigrationAwareSqlAdapterFactory } = await import('@prisma/driver-adapter-utils')
  const { EmbeddedPool } = await import('../dist/database/embedded-pool.js')
  // The engine asks a database for its version before it compares anything.
  const scratch = await PGlite.create()
  const adapter = bindMigrationAwareSqlAdapterFactory(new PrismaPg(new EmbeddedPool(scratch)))
  const schemas = await engine.SchemaEngine.new(
    { datamodels: [['schema.prisma', to]] },
    () => {},
    adapter,
  )
  const { stdout } = await schemas.diff({
    from: target(from),
    to: target(to),
    script: true,
    exitCode: null,
    filters: { externalTables: [], externalEnums: [] },
  })
  await scratch.close()
  return stdout
}

// Runs tap on the given files, or on all, with databases made ready for the tests to copy.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { postgresPrograms, startCluster } from '../scripts/postgres-cluster.js'

const scratch = mkdtempSync(join(tmpdir(), 'wuerfelhaus-test-'))
const env = { ...process.env, TEST_SCRATCH: scratch }

let cluster = null
if (!env.TEST_DATABASE_URL && env.TEST_POSTGRES !== 'off' && postgresPrograms()) {
  cluster = await startCluster({ fsync: 'off', max_connections: 300 })
  env.TEST_DATABASE_URL = cluster.url
}

// Ctrl-C reaches tap too, and the clean-up below still has to run.
process.on('SIGINT', () => undefined)

const args = ['node_modules/tap/dist/esm/run.mjs', '--reporter=tap', ...process.argv.slice(2)]
const tap = spawn(process.execPath, args, { env, stdio: ['ignore', 'pipe', 'inherit'] })
const closed = once(tap, 'close')

// TAP's own stream is long. This prints each file's verdict, each skip, and each failure in full.
const count = { passed: 0, failed: 0, skipped: 0 }
let showing = false
let plannedAt = null
for await (const line of createInterface(tap.stdout)) {
  const [, indent, verdict] = /^( *)(ok|not ok) \d+/.exec(line) ?? []
  const closesGroup = verdict && plannedAt === indent.length + 4
  if (verdict) {
    const outcome = line.includes('# SKIP') ? 'skipped' : verdict === 'ok' ? 'passed' : 'failed'
    if (!closesGroup) count[outcome]++
    showing = outcome === 'failed'
    if (outcome !== 'passed' || indent === '') console.log(line)
  } else if (showing) {
    console.log(line)
    showing = !/^ *\.\.\.$/.test(line) && !/^ *(1\.\.\d|# Subtest)/.test(line)
  }
  plannedAt = /^( *)1\.\.\d/.exec(line)?.[1].length ?? (verdict ? null : plannedAt)
}
const [status] = await closed

cluster?.remove()
rmSync(scratch, { recursive: true, force: true })
console.log(`${count.passed} passed, ${count.failed} failed, ${count.skipped} skipped`)
process.exitCode = status ?? 1

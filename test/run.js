// Runs the given test files, or all, side by side, with a PostgreSQL server made ready for them.
// Tap's own runner would put its loaders into every service that a test starts, and take twice as long.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { availableParallelism, tmpdir } from 'node:os'
import { join } from 'node:path'
import { Parser } from 'tap-parser'
import { parse } from 'yaml'
import { postgresPrograms, startCluster } from '../scripts/postgres-cluster.js'

const named = process.argv.slice(2).filter((argument) => argument !== '--lint')
const all = readdirSync('test', { recursive: true })
  .filter((file) => file.endsWith('.test.ts'))
  .map((file) => join('test', file))
// These take longest, and must not be the last to start. Among the rest, a long file tends to take long.
const SLOW = /console.play|drills|access|advice|whole-games|operating/
const weightOf = (file) => statSync(file).size + (SLOW.test(file) ? 1e6 : 0)
const files = (named.length > 0 ? named : all).sort((a, b) => weightOf(b) - weightOf(a))

const scratch = mkdtempSync(join(tmpdir(), 'wuerfelhaus-test-'))
const env = { TAP_TIMEOUT: '240', ...process.env, TEST_SCRATCH: scratch }
writeFileSync(
  join(scratch, 'openapi.json'),
  JSON.stringify(parse(readFileSync('openapi.yaml', 'utf8'))),
)
const count = { passed: 0, failed: 0, skipped: 0 }

async function run(file) {
  const start = performance.now()
  const child = spawn(process.execPath, ['--liftoff-only', '--import=tsx', file], {
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  const parser = new Parser()
  const lines = []
  parser.on('result', ({ ok, skip, fullname, diag }) => {
    count[skip ? 'skipped' : ok ? 'passed' : 'failed']++
    if (skip) lines.push(`  skipped: ${fullname} (${skip})`)
    else if (!ok) lines.push(`  failed: ${fullname}`, explain(diag))
  })
  parser.on('extra', (text) => lines.push(text.trimEnd()))
  child.stdout.pipe(parser)
  const [[status]] = await Promise.all([once(child, 'close'), once(parser, 'complete')])
  const isOk = status === 0 && parser.ok && parser.count > 0
  if (!isOk && !lines.some((line) => line.startsWith('  failed'))) count.failed++
  const seconds = ((performance.now() - start) / 1000).toFixed(1)
  console.log([`${isOk ? 'ok' : 'not ok'} ${file} (${seconds} s)`, ...lines].join('\n'))
}

/** Beside the tests, since it uses only one core. */
async function lint() {
  const child = spawn(process.execPath, [process.env.npm_execpath, 'run', '--silent', 'lint'], {
    stdio: 'inherit',
  })
  const [status] = await once(child, 'close')
  if (status !== 0) count.failed++
  console.log(`${status === 0 ? 'ok' : 'not ok'} types, ESLint and format`)
}

function explain(diagnostics) {
  const { diff, stack, source, at, ...rest } = diagnostics ?? {}
  const details = Object.keys(rest).length > 0 && JSON.stringify(rest).slice(0, 2000)
  return [diff?.slice(0, 4000), details, stack].filter(Boolean).join('\n').replace(/^/gm, '    ')
}

// Ctrl-C reaches the tests too, and the clean-up below still has to run.
process.on('SIGINT', () => files.splice(0))

let cluster = null
try {
  if (!env.TEST_DATABASE_URL && env.TEST_POSTGRES !== 'off' && postgresPrograms()) {
    cluster = await startCluster({ fsync: 'off', max_connections: 300 })
    env.TEST_DATABASE_URL = cluster.url
  }
  // More than there are cores, since many tests wait for a clock.
  const lanes = Array.from({ length: Math.min(availableParallelism() + 2, 8) }, async () => {
    while (files.length > 0) await run(files.shift())
  })
  await Promise.all([...lanes, process.argv.includes('--lint') && lint()])
} finally {
  cluster?.remove()
  rmSync(scratch, { recursive: true, force: true })
}
console.log(`${count.passed} passed, ${count.failed} failed, ${count.skipped} skipped`)
process.exitCode = count.failed > 0 ? 1 : 0

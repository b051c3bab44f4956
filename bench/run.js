// npm run bench -- NAME [arguments] runs bench/NAME.js, whose default export gets the arguments.
import { readdirSync } from 'node:fs'
import { constants } from 'node:os'

const names = readdirSync(new URL('.', import.meta.url))
  .filter((file) => file.endsWith('.js') && file !== 'run.js')
  .map((file) => file.slice(0, -'.js'.length))
const [name = 'moves', ...args] = process.argv.slice(2)

if (!names.includes(name)) {
  console.error(`There is no benchmark "${name}". Choose from: ${names.join(', ')}.`)
  process.exit(1)
}
// Without this a signal would skip the exit handlers, which remove services and databases.
for (const signal of ['SIGINT', 'SIGTERM']) {
  process.on(signal, () => process.exit(128 + constants.signals[signal]))
}
const { default: run } = await import(`./${name}.js`)
await run(args)

import { Command } from 'commander'
import { SetupError } from '../database/database.js'
import { VERSION } from '../release.js'

const program = new Command('wuerfelhaus')
  .description(
    'A game server for Lautrer Würfelmeister and Glückshaus. Settings come from the environment or .env.',
  )
  .version(VERSION)

// Each command is loaded when it is run, so that none pays for another's start.
program
  .command('serve')
  .description('serve GraphQL and REST until SIGTERM or Ctrl-C')
  .action(async () => (await import('./serve.js')).serve())

try {
  await program.parseAsync()
} catch (error) {
  if (!(error instanceof SetupError)) throw error
  console.error(`wuerfelhaus: ${error.message}`)
  process.exitCode = 1
}

// npm run bench -- solver [baseline command] checks every table, the solver's speed and the cost of advice.
import { compareCalls } from './solver/calls.js'
import { compareWithBaseline, solveAll } from './solver/tables.js'
import { hardware } from './support/report.js'

export default async function solver(baselineCommand) {
  console.log(hardware())
  const yahtzee = solveAll()
  if (baselineCommand.length > 0) await compareWithBaseline(yahtzee, baselineCommand.join(' '))
  else console.log('\nNo baseline command was given, so the speed is not compared.')
  await compareCalls()
}

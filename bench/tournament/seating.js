import { createHash } from 'node:crypto'
import { mixedSeating } from '../../dist/tournaments/seating/mixed.js'
import { figure, printTable } from '../support/report.js'

const FIELDS = [
  { entrants: 17, rounds: 4, seeds: 50 },
  { entrants: 32, rounds: 6, seeds: 50 },
  { entrants: 1_000, rounds: 20, seeds: 5 },
]

/** Draws whole tournaments at tables of four. A pair that meets twice makes the process exit with 1. */
export function checkSeating() {
  const lines = FIELDS.map(({ entrants, rounds, seeds }) => {
    const start = performance.now()
    let repeats = 0
    for (let seed = 0; seed < seeds; seed++) repeats += repeatsIn(drawAll(entrants, rounds, seed))
    const milliseconds = (performance.now() - start) / seeds / rounds
    if (repeats > 0) process.exitCode = 1
    const cells = [entrants, rounds, seeds, milliseconds, repeats].map((value) => figure(value))
    return [...cells, repeats > 0 ? '0 MISSED' : '0']
  })
  const head = ['Entrants', 'Rounds', 'Seeds', 'ms a draw', 'Pairs that met again', 'Target']
  printTable('Mixed seating', head, lines)
}

function drawAll(entrants, rounds, seed) {
  const field = Array.from({ length: entrants }, (_, index) => ({
    id: String(index),
    club: `Club ${Math.floor(index / 5)}`,
  }))
  const random = seeded(seed)
  const tables = []
  for (let round = 1; round <= rounds; round++) {
    const search = mixedSeating(field, tables, 4, random)
    let step = search.next()
    while (!step.done) step = search.next()
    tables.push(...step.value.map((entrantIds) => ({ round, entrantIds })))
  }
  return tables
}

function repeatsIn(tables) {
  const pairs = tables.flatMap(({ entrantIds }) =>
    entrantIds.toSorted().flatMap((a, seat, ids) => ids.slice(seat + 1).map((b) => `${a} ${b}`)),
  )
  return pairs.length - new Set(pairs).size
}

/** A linear congruential generator. The hash keeps neighbouring seeds apart. */
function seeded(seed) {
  let state = createHash('sha256').update(String(seed)).digest().readUInt32BE()
  return () => (state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0) / 2 ** 32
}

// boardgame.io with a two-seat game of 13 rows. It stores in PostgreSQL if it is given a URL, else in memory.
import { createRequire } from 'node:module'

const require = createRequire(import.meta.url)
const { INVALID_MOVE } = require('boardgame.io/core')
const { Server } = require('boardgame.io/server')
const { PostgresStore } = require('bgio-postgres')

const sum = (numbers) => numbers.reduce((total, each) => total + each, 0)
const count = (dice, face) => dice.filter((die) => die === face).length
const alike = (dice, wanted) => dice.some((face) => count(dice, face) >= wanted)
const run = (dice, length) =>
  [1, 2, 3].some((from) =>
    Array.from({ length }, (_, step) => from + step).every((face) => dice.includes(face)),
  )

const ROWS = [
  ...[1, 2, 3, 4, 5, 6].map((face) => (dice) => face * count(dice, face)),
  (dice) => (alike(dice, 3) ? sum(dice) : 0),
  (dice) => (alike(dice, 4) ? sum(dice) : 0),
  (dice) => (new Set(dice).size === 2 && !alike(dice, 4) ? 25 : 0),
  (dice) => (run(dice, 4) ? 30 : 0),
  (dice) => (run(dice, 5) ? 40 : 0),
  (dice) => (alike(dice, 5) ? 50 : 0),
  sum,
]

const game = {
  name: 'dice',
  // Without its undo stack the state is smaller, which favours the peer.
  disableUndo: true,
  setup: () => ({ dice: [], casts: 0, sheets: [ROWS.map(() => null), ROWS.map(() => null)] }),
  moves: {
    roll: {
      client: false,
      move({ G, random }, hold) {
        if (G.casts === 3) return INVALID_MOVE
        G.dice = random.D6(5).map((face, die) => (G.casts > 0 && hold[die] ? G.dice[die] : face))
        G.casts++
      },
    },
    score({ G, playerID, events }, row) {
      if (G.casts === 0 || G.sheets[playerID][row] !== null) return INVALID_MOVE
      G.sheets[playerID][row] = ROWS[row](G.dice)
      G.casts = 0
      events.endTurn()
    },
  },
  endIf: ({ G }) => (G.sheets.flat().includes(null) ? undefined : { totals: G.sheets.map(sum) }),
}

const [port, url] = process.argv.slice(2)
const db = url ? new PostgresStore(url, { logging: false, pool: { max: 10 } }) : undefined
process.on('disconnect', () => process.exit())
await Server({ games: [game], db, origins: [] }).run({
  port: { port: Number(port), host: '127.0.0.1' },
})
process.send('listening')

import t from 'tap'
import { prospectOf } from '../../src/rules/prospect.js'
import {
  cupOf,
  faces,
  glueckshaus,
  guest,
  holding,
  lobby,
  player,
  refused,
  settings,
  wuerfelmeister,
  type Game,
  type Setup,
} from './story.js'

const playersOf = (game: Game) => game.state.seats.map(({ playerId }) => playerId)

t.test('joining twice gives the same seat, even in a full or running game', async (t) => {
  const game = lobby({ seats: 1, maxSeats: 2 }).join(player('second'))
  t.equal(game.last('SEAT_TAKEN').seat, 1)
  t.same(game.join(player('second')).happened, [])
  t.equal(
    refused(() => game.join(player('third'))),
    'GAME_FULL',
  )
  t.same(game.start().join(player('second')).happened, [])
})

t.test('each guest has a seat of their own', async (t) => {
  const { seats } = lobby({ seats: 0 }).join(guest('a')).join(guest('b')).state
  t.same(
    seats.map(({ guestId }) => guestId),
    ['a', 'b'],
  )
})

t.test('those behind a seat that is left move up', async (t) => {
  const game = lobby({ seats: 3 }).leave(1)
  t.same(playersOf(game), ['player-0', 'player-2'])
  t.equal(
    refused(() => game.leave(2)),
    'INVALID_INPUT seat',
  )
})

t.test('the lobby closes at the start, and play waits for it', async (t) => {
  const game = lobby({ dice: 'SERVER' })
  for (const move of [game.roll, game.stake, () => game.score('ONES'), () => game.resign(0)]) {
    t.equal(refused(move), 'GAME_NOT_ACTIVE')
  }
  game.start({ firstSeat: 0 })
  for (const move of [
    game.start,
    () => game.join(player('late')),
    () => game.leave(0),
    () => game.addSeed(0, 'a'),
  ]) {
    t.equal(refused(move), 'GAME_ALREADY_STARTED')
  }
})

t.test('a game needs seats that fit it', async (t) => {
  t.equal(refused(lobby({ seats: 0 }).start), 'INVALID_INPUT')
  t.equal(refused(lobby({ kind: 'GLUECKSHAUS', seats: 1 }).start), 'INVALID_INPUT')
  t.equal(
    refused(() => lobby({ kind: 'GLUECKSHAUS', seats: 1, maxSeats: 1 })),
    'INVALID_INPUT maxSeats',
  )
  t.equal(
    refused(() => lobby({ seats: 3, maxSeats: 2 })),
    'INVALID_INPUT guests',
  )
  t.equal(
    refused(() => lobby().start({ firstSeat: 2 })),
    'INVALID_INPUT firstSeat',
  )
  const ownerless = lobby({ kind: 'GLUECKSHAUS', house: { four: 'PAY_OWNER', ownerSeat: 2 } })
  t.equal(refused(ownerless.start), 'INVALID_INPUT settings.house.ownerSeat')
})

t.test('a setting that does not apply is refused', async (t) => {
  const misfits: Record<string, Setup> = {
    house: { house: { coins: 5 } },
    sheet: { kind: 'GLUECKSHAUS', sheet: { secondMasterThrow: false } },
    'house.ownerSeat': { kind: 'GLUECKSHAUS', house: { ownerSeat: 1 } },
    'sheet.points.secondMasterThrow': {
      sheet: { secondMasterThrow: false, points: { secondMasterThrow: 5 } },
    },
  }
  for (const [field, setup] of Object.entries(misfits)) {
    t.equal(
      refused(() => settings(setup)),
      `INVALID_INPUT settings.${field}`,
    )
  }
})

t.test('a player adds one seed, which outlasts their seat', async (t) => {
  const game = lobby({ dice: 'SERVER' }).addSeed(1, 'b').addSeed(0, 'a')
  t.equal(
    refused(() => game.leave(1).join(player('player-1')).addSeed(1, 'c')),
    'INVALID_INPUT seed',
  )
  game.start({ seed: 'host', firstSeat: 0 })
  t.same(
    game.state.seeds.map(({ seed }) => seed),
    ['b', 'a', 'host'],
  )
})

t.test('seats tied for the highest die roll off again, alone', async (t) => {
  const game = lobby({ seats: 3, dice: 'SERVER', cup: cupOf(...'5253316') }).start()
  const rolls = game
    .all('ROLLED')
    .map(({ round, turn, seat, cast }) => [round, turn, seat, cast].join(':'))
  t.same(rolls, ['1:0:0:1', '1:0:1:1', '1:0:2:1', '1:0:0:2', '1:0:2:2', '1:0:0:3', '1:0:2:3'])
  t.has(game.turn, { seat: 2, number: 1, castsLeft: 3 })
})

t.test('there is no roll-off with one seat, a first seat or physical dice', async (t) => {
  const games = [
    lobby({ dice: 'SERVER', seats: 1 }).start(),
    lobby({ dice: 'SERVER' }).start({ firstSeat: 1 }),
    lobby().start(),
  ]
  t.same(
    games.flatMap((game) => game.all('ROLLED')),
    [],
  )
  t.same(
    games.map((game) => game.turn.seat),
    [0, 1, 0],
  )
})

t.test('play wraps round, and each seat counts its own turns', async (t) => {
  const game = lobby({ kind: 'GLUECKSHAUS', seats: 3 }).start({ firstSeat: 2 }).rolls(4, 4, 4, 4)
  t.same(
    game.all('ROLLED').map(({ seat, turn }) => `${seat}:${turn}`),
    ['2:1', '0:1', '1:1', '2:2'],
  )
})

t.test('each round starts one seat further on, past those that resigned', async (t) => {
  const game = glueckshaus({ maxTurns: 1 }, { seats: 3, rounds: 4 }).rolls(4).resign(2).rolls(4, 4)
  t.same(
    game.all('ROUND_STARTED').map(({ firstSeat }) => firstSeat),
    [0, 1, 0, 1],
  )
  t.equal(game.turn.number, 1)
})

t.test('totals add up finished rounds, and equal totals share a rank', async (t) => {
  const game = wuerfelmeister({ seats: 3, rounds: 2 }).fillsSheets('12345', '11123', '11123')
  t.same(game.takes('ONES', '11123').totals, [100, 32, 32])
  game.fillsSheets('11123', '12345', '11123')
  t.same(game.last('ROUND_FINISHED').results, [32, 102, 32])
  t.has(game.last('GAME_FINISHED'), { reason: 'PLAYED_OUT', totals: [132, 134, 64] })
  t.equal(prospectOf(game.state), null)
  t.same(wuerfelmeister({ seats: 3 }).fillsSheets('12345', '12345', '11123').ranks, [1, 1, 3])
})

t.test('a seat that resigned ranks last, whatever its total', async (t) => {
  const game = wuerfelmeister({ seats: 2, rounds: 3 }).fillsSheets('12345', '11123').resign(0)
  t.equal(
    refused(() => game.resign(0)),
    'INVALID_INPUT seat',
  )
  game.fillsSheets('', '11123').fillsSheets('', '11123')
  t.same(
    [game.totals, game.ranks],
    [
      [100, 96],
      [2, 1],
    ],
  )
})

t.test('a game that every seat resigns is abandoned', async (t) => {
  const game = wuerfelmeister({ seats: 2, rounds: 2 }).fillsSheets('12345', '11123')
  t.equal(game.resign(0).resign(1).state.status, 'ABANDONED')
})

t.test('an open-ended game stops after round 100', async (t) => {
  const game = glueckshaus({ maxTurns: 1 }, { openEnded: true }).rolls(...Array<number>(99).fill(4))
  t.equal(game.state.status, 'ACTIVE')
  t.same([game.rolls(4).state.status, game.totals], ['FINISHED', [1000, 1000]])
})

t.test('ending a game counts its finished rounds only', async (t) => {
  const game = glueckshaus({ maxTurns: 2 }, { openEnded: true }).rolls(7, 12, 7).end()
  t.has(game.last('GAME_FINISHED'), { reason: 'ENDED_EARLY', totals: [9, 11] })
  t.equal(refused(game.end), 'GAME_NOT_ACTIVE')
  t.equal(
    refused(() => game.rolls(7)),
    'GAME_NOT_ACTIVE',
  )
})

t.test('ending a game before a round is finished abandons it', async (t) => {
  t.equal(glueckshaus().rolls(7).end().state.status, 'ABANDONED')
  t.equal(lobby().end().state.status, 'ABANDONED')
  t.equal(refused(lobby().end().start), 'GAME_NOT_ACTIVE')
})

t.test('physical dice are logged as they are sent', async (t) => {
  const game = wuerfelmeister().casts('12345')
  t.has(game.last('ROLLED'), { source: 'PHYSICAL', dice: faces('12345'), held: null })
  const keepsOne = (digits: string) => game.roll({ dice: faces(digits), hold: holding('x....') })
  t.equal(
    refused(() => keepsOne('66666')),
    'INVALID_INPUT dice',
  )
  t.same(keepsOne('16666').last('ROLLED').held, holding('x....'))
})

t.test('faces and seeds must suit the dice of the game', async (t) => {
  const game = wuerfelmeister()
  t.equal(refused(game.roll), 'INVALID_INPUT dice')
  for (const digits of ['1234', '123456', '12340', '12347']) {
    t.equal(
      refused(() => game.casts(digits)),
      'INVALID_INPUT dice',
      digits,
    )
  }
  t.equal(
    refused(() => wuerfelmeister({ dice: 'SERVER' }).casts('66666')),
    'INVALID_INPUT dice',
  )
  t.equal(
    refused(() => lobby().addSeed(0, 'a')),
    'INVALID_INPUT seed',
  )
  t.equal(
    refused(() => lobby().start({ seed: 'a' })),
    'INVALID_INPUT seed',
  )
})

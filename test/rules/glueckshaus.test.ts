import t from 'tap'
import { roomNumbers, DEFAULT_HOUSE_RULES } from '../../src/rules/glueckshaus/house.js'
import { cupOf, glueckshaus, holding, refused } from './story.js'

t.test('two seats with two coins each play a round', async (t) => {
  const game = glueckshaus({ coins: 2 })
  const purses = [7, 5, 5, 9, 2].map((sum) => game.rolls(sum).purses.join())
  t.same(purses, ['1,2', '1,1', '2,1', '2,0', '3,0'])
  t.same(game.board.rooms, { 7: 1 })
  t.equal(game.rolls(6).last('STAKED').stake.action, 'UNABLE_TO_PAY')
  t.same(game.totals, [4, 0])
  t.equal(game.state.status, 'FINISHED')
})

t.test('an ordinary room takes a coin when empty and gives it back when full', async (t) => {
  for (const room of [3, 5, 6, 8, 9, 10, 11]) {
    const game = glueckshaus()
    t.same(game.rolls(room).last('STAKED').stake, { action: 'PLACE', room, coins: -1 })
    t.same(game.rolls(room).last('STAKED').stake, { action: 'TAKE', room, coins: 1 })
    t.same([game.purses, game.board.rooms], [[9, 11], {}])
  }
})

t.test('the wedding always takes a coin', async (t) => {
  const game = glueckshaus().rolls(7, 7, 7)
  t.same(game.last('STAKED').stake, { action: 'WEDDING', room: 7, coins: -1 })
  t.same(game.board.rooms, { 7: 3 })
})

t.test('the Lucky Pig leaves the wedding coins', async (t) => {
  const game = glueckshaus().rolls(7, 5, 9, 2)
  t.same(game.last('STAKED').stake, { action: 'LUCKY_PIG', room: 2, coins: 2 })
  t.same([game.purses, game.board.rooms], [[8, 11], { 7: 1 }])
})

t.test('the King takes everything', async (t) => {
  const game = glueckshaus().rolls(7, 5, 9, 12)
  t.same(game.last('STAKED').stake, { action: 'KING', room: 12, coins: 3 })
  t.same([game.purses, game.board.rooms], [[8, 12], {}])
})

t.test('a turn is a roll and then a stake', async (t) => {
  const game = glueckshaus()
  t.equal(refused(game.stake), 'ROLL_FIRST')
  t.equal(
    refused(() => game.roll({ dice: [1, 2], hold: holding('x.') })),
    'INVALID_INPUT hold',
  )
  t.same(game.casts('34').turn.allowed, ['STAKE'])
  t.equal(game.turn.stake?.action, 'WEDDING')
  t.same(game.purses, [10, 10])
  t.equal(
    refused(() => game.casts('11')),
    'STAKE_FIRST',
  )
  t.equal(
    refused(() => game.score('CHANCE')),
    'WRONG_GAME_KIND',
  )
})

t.test('a 4 does nothing by default', async (t) => {
  const game = glueckshaus().rolls(4, 4)
  t.same(game.last('STAKED').stake, { action: 'NOTHING', room: 4, coins: 0 })
  t.same(game.purses, [10, 10])
  t.notOk(roomNumbers(DEFAULT_HOUSE_RULES).includes(4))
})

t.test('a 4 can be an ordinary room', async (t) => {
  const game = glueckshaus({ four: 'ROOM' })
  t.same(game.rolls(4).board.rooms, { 4: 1 })
  t.same(game.rolls(4).purses, [9, 11])
  t.ok(roomNumbers({ ...DEFAULT_HOUSE_RULES, four: 'ROOM' }).includes(4))
})

t.test('a 4 can pay the owner, unless the owner rolled it or is out', async (t) => {
  const game = glueckshaus({ four: 'PAY_OWNER', ownerSeat: 1 }, { seats: 3 })
  t.same(game.rolls(4).purses, [9, 11, 10])
  t.equal(game.rolls(4).last('STAKED').stake.action, 'NOTHING')
  t.same(game.resign(1).rolls(4).purses, [9, 0, 10])
})

t.test('a seat that cannot pay the owner is out', async (t) => {
  const game = glueckshaus({ coins: 1, four: 'PAY_OWNER', ownerSeat: 1 }).rolls(7, 4, 4)
  t.same(game.totals, [0, 2])
})

t.test('an empty purse rolls on until it owes a coin', async (t) => {
  const game = glueckshaus({ coins: 1 }, { seats: 3 }).rolls(5, 6, 4)
  t.same(game.rolls(6).purses, [1, 0, 1], 'and may win one back')
  t.equal(game.rolls(7).board.purses[1]?.outAfter, 5)
  t.equal(game.rolls(4, 4).turn.seat, 2, 'seat 1 is skipped')
})

t.test('OUT_AT_ONCE puts a seat out with its last coin', async (t) => {
  const game = glueckshaus({ coins: 1, emptyPurse: 'OUT_AT_ONCE' }, { seats: 3 })
  t.equal(game.rolls(5, 4, 4).turn.seat, 1)
  t.same(game.rolls(7).totals, [0, 0, 3], 'the last seat in takes the board')
})

t.test('KEEPS_ROLLING waives the debt until one purse holds every coin', async (t) => {
  const game = glueckshaus({ coins: 1, emptyPurse: 'KEEPS_ROLLING' }).rolls(7, 7, 7)
  t.same(game.last('STAKED').stake, { action: 'UNABLE_TO_PAY', room: 7, coins: 0 })
  t.same(game.rolls(5, 12).totals, [2, 0])
})

t.test('autoStake makes a roll a whole turn', async (t) => {
  const game = glueckshaus({ autoStake: true }, { dice: 'SERVER', cup: cupOf('23') }).roll()
  t.same(game.happened, ['ROLLED', 'STAKED'])
  t.same([game.turn.seat, game.purses], [1, [9, 10]])
  t.equal(refused(game.stake), 'ROLL_FIRST')
})

t.test('at maxTurns each seat keeps its purse, and the next round is dealt afresh', async (t) => {
  const game = glueckshaus({ maxTurns: 3 }, { rounds: 2 })
  t.same(game.rolls(7, 5).totals, [0, 0])
  t.same(game.rolls(6).totals, [8, 9])
  t.same([game.purses, game.board.rooms], [[10, 10], {}])
})

t.test('a seat that resigns leaves its purse to the wedding and is dealt no more', async (t) => {
  const game = glueckshaus({ maxTurns: 2 }, { seats: 3, rounds: 3 }).resign(1)
  t.same(game.board.rooms, { 7: 10 })
  t.same(game.rolls(12, 4).totals, [20, 0, 10])
  t.same(game.purses, [10, 0, 10])
  t.same(game.resign(0).totals, [20, 0, 30])
  t.equal(game.last('GAME_FINISHED').reason, 'RESIGNATIONS', 'one seat cannot play round 3')
})

t.test('a seat that is out plays the next round after another resigns', async (t) => {
  const game = glueckshaus({ coins: 1, emptyPurse: 'OUT_AT_ONCE' }, { seats: 3, rounds: 2 })
  t.same(game.rolls(7).resign(1).totals, [0, 0, 3])
  t.same(game.purses, [1, 0, 1])
})

t.test('a house rule left undefined keeps its default', async (t) => {
  const game = glueckshaus({ coins: undefined, ownerSeat: undefined, emptyPurse: undefined })
  t.same(game.rolls(7).purses, [9, 10])
})

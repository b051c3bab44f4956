import t from 'tap'
import { standingEvents } from '../../src/rules/replay.js'
import { cupOf, faces, glueckshaus, lobby, refused, wuerfelmeister } from './story.js'

t.test('undo takes back a score, then each roll, and stops at the start', async (t) => {
  const game = wuerfelmeister({ seats: 2 }).casts('12345').takes('SIXES', '66661')
  t.has(game.undo().turn, { seat: 0, dice: faces('66661'), castsLeft: 1 })
  t.equal(game.sums(0).total, 0)
  t.same(game.undo().turn.dice, faces('12345'))
  t.same(game.undo().turn.dice, [])
  t.equal(refused(game.undo), 'INVALID_INPUT')
})

t.test('the log keeps what was undone, and the standing events skip it', async (t) => {
  const game = wuerfelmeister().casts('66661')
  const rolled = game.log.length
  game.score('ONES').undo().score('SIXES')
  t.equal(game.last('UNDONE').toSeq, rolled)
  t.same(
    game.all('SCORED').map(({ row }) => row),
    ['ONES', 'SIXES'],
  )
  t.same(
    standingEvents(game.log)
      .slice(-2)
      .map(({ seq }) => seq),
    [rolled, rolled + 3],
  )
})

t.test('a stake is undone alone, and an automatic one with its roll', async (t) => {
  const byHand = glueckshaus().rolls(7).undo()
  t.same([byHand.turn.allowed, byHand.purses], [['STAKE'], [10, 10]])
  const automatic = glueckshaus({ autoStake: true }).casts('34').undo()
  t.same([automatic.turn.allowed, automatic.purses], [['ROLL'], [10, 10]])
})

t.test('undo reopens the round or the game that the move finished', async (t) => {
  for (const rounds of [1, 2]) {
    const game = glueckshaus({ maxTurns: 1 }, { rounds }).rolls(7).undo()
    t.same([game.state.status, game.state.round?.number, game.totals], ['ACTIVE', 1, [0, 0]])
  }
})

t.test('undo never crosses a resignation or the ending of a game', async (t) => {
  const resigned = wuerfelmeister({ seats: 2 }).casts('12345').resign(1).score('CHANCE').undo()
  t.equal(refused(resigned.undo), 'INVALID_INPUT')
  t.equal(refused(glueckshaus().rolls(7).resign(0).undo), 'GAME_NOT_ACTIVE')
  t.equal(refused(glueckshaus().rolls(7).end().undo), 'GAME_NOT_ACTIVE')
  t.equal(
    refused(glueckshaus({ maxTurns: 1 }, { rounds: 2 }).rolls(7).end().undo),
    'GAME_NOT_ACTIVE',
  )
})

t.test('undo needs physical dice and a game that has started', async (t) => {
  t.equal(refused(wuerfelmeister({ dice: 'SERVER', cup: cupOf('12345') }).roll().undo), 'FORBIDDEN')
  t.equal(refused(lobby().undo), 'GAME_NOT_ACTIVE')
})

import t from 'tap'
import { dueAtAfter } from '../../src/games/due/due-at.js'
import type { StoredGame } from '../../src/games/store/stored-game.js'
import { cupOf, glueckshaus, lobby, refused, wuerfelmeister } from './story.js'
import type { Game, Setup } from './story.js'

const timed = (...casts: string[]): Setup => ({
  dice: 'SERVER',
  turnSeconds: 30,
  cup: cupOf(...casts),
})
const always = (cast: string) => timed(...Array<string>(40).fill(cast))
const pause = (game: Game) => game.send({ type: 'pauseClock' })
const resume = (game: Game) => game.send({ type: 'resumeClock' })
const rematch = (game: Game) => game.send({ type: 'openRematch', rematchId: 'game-2' })

t.test('the clock casts for a late seat and takes the row with the most points', async (t) => {
  const game = wuerfelmeister({ seats: 2, ...timed('23456') }).timeOut()
  t.same(game.happened, ['TURN_TIMED_OUT', 'ROLLED', 'SCORED'])
  t.has(game.last('SCORED'), { seat: 0, row: 'BIG_STREET', points: 40 })
  t.equal(game.turn.seat, 1)
})

t.test('it keeps the dice that lie, and takes the first of equal rows', async (t) => {
  const game = wuerfelmeister(timed('66643')).roll().timeOut()
  t.same(game.happened, ['TURN_TIMED_OUT', 'SCORED'])
  t.has(game.last('SCORED'), { row: 'TWO_OF_A_KIND', points: 25 })
})

t.test('in Glückshaus it carries out the stake, once', async (t) => {
  for (const autoStake of [false, true]) {
    const game = glueckshaus({ autoStake }, timed('34')).timeOut()
    t.same(game.happened, ['TURN_TIMED_OUT', 'ROLLED', 'STAKED'])
    t.same(game.purses, [9, 10])
  }
  t.same(glueckshaus({}, timed('34')).roll().timeOut().happened, ['TURN_TIMED_OUT', 'STAKED'])
})

t.test('three timeouts in a row resign a seat, and a turn in time clears the count', async (t) => {
  const game = glueckshaus({}, always('13'))
  const late = () => game.timeOut().roll().stake()
  late()
  late()
  game.roll().stake().roll().stake()
  late()
  late()
  t.same(game.all('RESIGNED'), [])
  t.same(game.timeOut().last('RESIGNED'), { type: 'RESIGNED', seat: 0 })
  t.equal(game.last('GAME_FINISHED').reason, 'RESIGNATIONS')
})

t.test('a third timeout that completes the game resigns nobody', async (t) => {
  const game = wuerfelmeister(always('12346'))
  const open = () => game.roll().turn.options
  for (let rows = open(); rows.length > 3; rows = open()) game.score(rows[0]!.row)
  game.timeOut().timeOut().timeOut()
  t.same(game.all('RESIGNED'), [])
  t.equal(game.last('GAME_FINISHED').reason, 'PLAYED_OUT')
})

t.test('a paused clock finishes no turn, while play goes on', async (t) => {
  const game = pause(wuerfelmeister(always('12346')))
  t.same(game.happened, ['CLOCK_PAUSED'])
  t.same(pause(game).happened, [])
  t.equal(refused(game.timeOut), 'INVALID_INPUT')
  t.same(game.roll().score('CHANCE').happened, ['SCORED'])
  t.same(resume(game).happened, ['CLOCK_RESUMED'])
  t.equal(refused(game.timeOut), 'allowed')
})

t.test('only a running game with server dice has a clock', async (t) => {
  t.same(
    [
      () => lobby({ turnSeconds: 30 }),
      () => pause(wuerfelmeister({ dice: 'SERVER' })),
      () => pause(lobby(timed())),
      () => wuerfelmeister(timed()).end().timeOut(),
    ].map(refused),
    ['INVALID_INPUT settings.turnSeconds', 'INVALID_INPUT', 'GAME_NOT_ACTIVE', 'GAME_NOT_ACTIVE'],
  )
})

t.test('a deadline is set by a new turn or a resumed clock, and by nothing else', async (t) => {
  const game = lobby({ seats: 3, ...always('12346') })
  const dueAfter = (move: () => unknown) => {
    const before = { state: game.state, dueAt: 'as before' } as StoredGame
    move()
    return dueAtAfter(before, game.state, '2030-01-01T00:00:00.000Z')
  }
  const anew = '2030-01-01T00:00:30.000Z'
  const story: [() => unknown, string | null][] = [
    [() => game.addSeed(0, 'a'), 'as before'],
    [() => game.start({ firstSeat: 0 }), anew],
    [() => game.roll(), 'as before'],
    [() => game.resign(2), 'as before'],
    [() => game.resign(0), anew],
    [() => game.timeOut(), anew],
    [() => pause(game), null],
    [() => resume(game), anew],
    [() => game.end(), null],
  ]
  for (const [move, due] of story) t.equal(dueAfter(move), due, String(move))
})

t.test('only a lobby expires', async (t) => {
  t.equal(lobby().send({ type: 'expire' }).last('GAME_ABANDONED').reason, 'LOBBY_EXPIRED')
  t.equal(
    refused(() => wuerfelmeister().send({ type: 'expire' })),
    'GAME_ALREADY_STARTED',
  )
})

t.test('a game has one rematch, after its end, and no undo after that', async (t) => {
  const game = wuerfelmeister()
  const asking = () => refused(() => rematch(game))
  t.equal(asking(), 'INVALID_INPUT')
  t.ok(game.fillsSheets('12346').state.canUndo)
  t.same([asking(), asking()], ['allowed', 'INVALID_INPUT'])
  t.notOk(game.state.canUndo)
  t.equal(refused(game.undo), 'GAME_NOT_ACTIVE')
})

import t from 'tap'
import { FACES, type Dice } from '../../src/rules/dice.js'
import { layoutOf } from '../../src/rules/wuerfelmeister/layouts.js'
import { sheetRulesFrom } from '../../src/rules/wuerfelmeister/presets.js'
import type { Row } from '../../src/rules/wuerfelmeister/rows.js'
import { EMPTY_SHEET, optionsFor } from '../../src/rules/wuerfelmeister/sheet.js'
import { cupOf, faces, holding, refusalOf, refused, wuerfelmeister, type Game } from './story.js'

const EXAMPLES: [string, Partial<Record<Row, number>>][] = [
  [
    '34243',
    {
      TWOS: 2,
      THREES: 6,
      FOURS: 8,
      TWO_OF_A_KIND: 16,
      THREE_OF_A_KIND: 0,
      FULL_HOUSE: 0,
      SMALL_STREET: 0,
    },
  ],
  ['11123', { THREE_OF_A_KIND: 8, TWO_OF_A_KIND: 8 }],
  ['31432', { SMALL_STREET: 30, BIG_STREET: 0 }],
  ['13456', { SMALL_STREET: 30, BIG_STREET: 0 }],
  ['65432', { SMALL_STREET: 30, BIG_STREET: 40, TWO_OF_A_KIND: 0 }],
  ['55555', { FOUR_OF_A_KIND: 25, FULL_HOUSE: 0, MASTER_THROW: 50, SECOND_MASTER_THROW: 0 }],
  ['26262', { FULL_HOUSE: 25, CHANCE: 18, ONES: 0, SIXES: 12 }],
]

for (const [dice, rows] of EXAMPLES) {
  t.test(`the points for ${dice}`, async (t) => {
    for (const [row, points] of Object.entries(rows)) {
      t.equal(
        wuerfelmeister()
          .takes(row as Row, dice)
          .last('SCORED').points,
        points,
        row,
      )
    }
  })
}

t.test('the number of the 7,776 casts that meet each row', async (t) => {
  const layout = layoutOf(sheetRulesFrom(undefined, 'sheet'))
  let casts: Dice[] = [[]]
  for (let die = 0; die < 5; die++)
    casts = casts.flatMap((dice) => FACES.map((face) => [...dice, face]))
  const met: Partial<Record<Row, number>> = {}
  for (const { row, points } of casts.flatMap((dice) => optionsFor(layout, EMPTY_SHEET, dice))) {
    met[row] = (met[row] ?? 0) + Math.sign(points)
  }
  t.hasStrict(met, {
    ONES: 6 ** 5 - 5 ** 5,
    TWO_OF_A_KIND: 7056,
    THREE_OF_A_KIND: 1656,
    FOUR_OF_A_KIND: 156,
    FULL_HOUSE: 300,
    SMALL_STREET: 1200,
    BIG_STREET: 240,
    MASTER_THROW: 6,
    SECOND_MASTER_THROW: 0,
    CHANCE: 7776,
  })
})

t.test('a turn has three casts, and a held die may be cast again', async (t) => {
  const game = wuerfelmeister({ dice: 'SERVER', cup: cupOf('12345', '66666', '44444') })
  t.same(game.turn.allowed, ['ROLL'])
  t.same(game.roll().turn.allowed, ['ROLL', 'SCORE'])
  t.same(game.roll({ hold: holding('xx...') }).turn.dice, faces('12666'))
  t.same(game.roll({ hold: holding('..xxx') }).turn.dice, faces('44666'))
  t.same(game.turn.allowed, ['SCORE'])
  t.equal(refused(game.roll), 'NO_CASTS_LEFT')
  t.has(game.score('FULL_HOUSE').turn, { number: 2, castsLeft: 3 })
})

t.test('a hold needs a cast before it and a die to cast', async (t) => {
  const game = wuerfelmeister({ dice: 'SERVER', cup: cupOf('12345') })
  const holds = (marks: string) => refused(() => game.roll({ hold: holding(marks) }))
  t.equal(holds('x....'), 'ROLL_FIRST hold')
  t.equal(holds('.....'), 'allowed')
  t.equal(holds('xxxxx'), 'INVALID_INPUT hold')
  t.equal(holds('x.'), 'INVALID_INPUT hold')
})

t.test('a row needs a cast, and is taken once', async (t) => {
  const game = wuerfelmeister()
  t.equal(
    refused(() => game.score('ONES')),
    'ROLL_FIRST',
  )
  game.takes('ONES', '23456').casts('11111')
  t.equal(game.sums(0).total, 0, 'crossed out although a street would score')
  const refusal = refusalOf(() => game.score('ONES'))
  t.equal(refusal?.code, 'ROW_TAKEN')
  t.equal(refusal?.details.openRows?.length, 14)
  t.equal(refused(game.stake), 'WRONG_GAME_KIND')
})

function fourOfEachButOnes(game: Game): Game {
  game.takes('TWOS', '22221').takes('THREES', '33331').takes('FOURS', '44441')
  return game.takes('FIVES', '55551').takes('SIXES', '66661')
}

t.test('the bonus waits for all six upper rows', async (t) => {
  const game = fourOfEachButOnes(wuerfelmeister()).takes('CHANCE', '12345')
  t.same(game.sums(0), { upper: 80, bonus: 0, lower: 15, total: 95 })
  t.same(game.takes('ONES', '23456').sums(0), { upper: 80, bonus: 35, lower: 15, total: 130 })
})

t.test('the bonus needs 63', async (t) => {
  const sixty = () =>
    wuerfelmeister()
      .takes('TWOS', '22211')
      .takes('THREES', '33311')
      .takes('FOURS', '44411')
      .takes('FIVES', '55511')
      .takes('SIXES', '66611')
  t.has(sixty().takes('ONES', '11222').sums(0), { upper: 62, bonus: 0 })
  t.has(sixty().takes('ONES', '11122').sums(0), { upper: 63, bonus: 35 })
})

t.test('the second master throw needs points in the first', async (t) => {
  const after = (first: string) =>
    wuerfelmeister().takes('MASTER_THROW', first).takes('SECOND_MASTER_THROW', '22222').sums(0)
  t.equal(after('66666').total, 150)
  t.equal(after('66661').total, 0)
})

t.test('five alike are no joker', async (t) => {
  const game = wuerfelmeister().takes('MASTER_THROW', '66666').takes('BIG_STREET', '66666')
  t.equal(game.sums(0).total, 50)
})

t.test('a sheet has fifteen rows, or fourteen without the second master throw', async (t) => {
  t.equal(wuerfelmeister().fillsSheets('12345').all('SCORED').length, 15)
  const game = wuerfelmeister({ sheet: { secondMasterThrow: false } })
  t.equal(
    refused(() => game.takes('SECOND_MASTER_THROW', '11111')),
    'ROW_NOT_ALLOWED row',
  )
  t.equal(game.fillsSheets('12345').all('SCORED').length, 14)
})

t.test('a host may set the fixed points', async (t) => {
  const points = {
    fullHouse: 1,
    smallStreet: 2,
    bigStreet: 3,
    masterThrow: 4,
    secondMasterThrow: 1000,
    upperBonus: 0,
  }
  const game = wuerfelmeister({ sheet: { points } })
  game.takes('FULL_HOUSE', '11222').takes('SMALL_STREET', '12344').takes('BIG_STREET', '12345')
  game.takes('MASTER_THROW', '11111').takes('SECOND_MASTER_THROW', '11111')
  t.same(
    game.all('SCORED').map((scored) => scored.points),
    [1, 2, 3, 4, 1000],
  )
  t.has(fourOfEachButOnes(game).takes('ONES', '11112').sums(0), { upper: 84, bonus: 0 })
})

t.test('points left undefined keep their default', async (t) => {
  const game = wuerfelmeister({ sheet: { points: { fullHouse: undefined, bigStreet: 45 } } })
  t.equal(game.takes('FULL_HOUSE', '11222').takes('BIG_STREET', '12345').sums(0).total, 70)
})

t.test('a seat that resigns keeps its points, and the others play on', async (t) => {
  const game = wuerfelmeister({ seats: 3 }).takes('CHANCE', '66666').casts('12345')
  t.has(game.resign(0).turn, { seat: 1, castsLeft: 2 }, 'the turn in progress goes on')
  t.has(game.resign(1).turn, { seat: 2, castsLeft: 3 }, 'its own dice are passed on')
  game.fillsSheets('', '', '11123')
  t.same(game.totals, [30, 0, 32])
  t.same(game.ranks, [2, 3, 1])
})

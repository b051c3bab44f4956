import t from 'tap'
import { FACES, type Dice } from '../../src/rules/dice.js'
import { layoutOf } from '../../src/rules/wuerfelmeister/layouts.js'
import { sheetRulesFrom, type Preset } from '../../src/rules/wuerfelmeister/presets.js'
import { UPPER_ROWS, type Row } from '../../src/rules/wuerfelmeister/rows.js'
import { EMPTY_SHEET, optionsFor } from '../../src/rules/wuerfelmeister/sheet.js'
import { cupOf, refusalOf, refused, wuerfelmeister, type Game, type Setup } from './story.js'

const WITH_JOKER = ['YAHTZEE', 'KNIFFEL'] as const
const LOWER_ROWS: Row[] = [
  'THREE_OF_A_KIND',
  'FOUR_OF_A_KIND',
  'FULL_HOUSE',
  'SMALL_STREET',
  'BIG_STREET',
  'MASTER_THROW',
  'CHANCE',
]
const NOTHING = '11246'

const playing = (preset: Preset, setup: Setup = {}) =>
  wuerfelmeister({ sheet: { preset }, ...setup })
const afterMasterThrow = (preset: Preset) => playing(preset).takes('MASTER_THROW', '66666')
const afterCrossingItOut = (preset: Preset) => playing(preset).takes('MASTER_THROW', NOTHING)
const offerFor = (game: Game, dice: string) =>
  game.casts(dice).turn.options.map(({ row, points, extra }) => `${row} ${points}+${extra}`)
const pointsFor = (game: Game, dice: string) =>
  Object.fromEntries(game.casts(dice).turn.options.map(({ row, points }) => [row, points]))

function withLowerRowsFilled(game: Game): Game {
  for (const row of LOWER_ROWS) if (row !== 'MASTER_THROW') game.takes(row, NOTHING)
  return game
}

function withThreeOfEach(game: Game, ones = '11166'): Game {
  game.takes('ONES', ones).takes('TWOS', '22211').takes('THREES', '33311')
  return game.takes('FOURS', '44411').takes('FIVES', '55511').takes('SIXES', '66611')
}

for (const preset of WITH_JOKER) {
  t.test(`${preset} has thirteen rows, which score as in Würfelmeister`, async (t) => {
    const rows = [...UPPER_ROWS, ...LOWER_ROWS]
    for (const dice of ['34243', '26262', '31432', '65432', '44441', '55555']) {
      const usual = pointsFor(wuerfelmeister(), dice)
      t.strictSame(
        Object.entries(pointsFor(playing(preset), dice)),
        rows.map((row) => [row, usual[row]]),
      )
    }
    t.has(withThreeOfEach(playing(preset)).sums(0), { upper: 63, bonus: 35 })
    for (const row of ['TWO_OF_A_KIND', 'TWO_PAIRS', 'SECOND_MASTER_THROW'] as const) {
      t.equal(
        refused(() => playing(preset).takes(row, '11122')),
        'ROW_NOT_ALLOWED row',
      )
    }
  })

  t.test(`${preset}: a joker must go into its own upper row`, async (t) => {
    const game = afterMasterThrow(preset).casts('44444')
    for (const row of ['BIG_STREET', 'ONES'] as const) {
      t.has(
        refusalOf(() => game.score(row)),
        { code: 'ROW_NOT_ALLOWED', details: { openRows: ['FOURS'] } },
      )
    }
    t.equal(refusalOf(() => game.score('MASTER_THROW'))?.code, 'ROW_TAKEN')
    t.same(game.turn.allowed, ['ROLL', 'SCORE'], 'but it may be cast again')
    t.equal(offerFor(game, '44441').length, 12, 'and four alike go anywhere')
  })

  t.test(`${preset}: undo takes a joker's extra points back`, async (t) => {
    const game = afterMasterThrow(preset).casts('44444')
    const before = game.state
    t.ok(game.score('FOURS').sums(0).lower > 50)
    t.strictSame(game.undo().state, before)
    t.equal(game.undo().undo().turn.options.length, 13, 'and the master throw is open again')
  })
}

t.test('a Yahtzee joker earns 100 each time, which count in the lower part', async (t) => {
  const game = afterMasterThrow('YAHTZEE').takes('FOURS', '44444')
  t.has(game.last('SCORED'), { points: 20, extra: 100 })
  t.same(game.takes('TWOS', '22222').sums(0), { upper: 30, bonus: 0, lower: 250, total: 280 })
  t.same(game.resign(0).sums(0).total, 280, 'and outlast a resignation')
})

t.test('a Kniffel joker earns 50 in its own row, which count in the lower part', async (t) => {
  const game = afterMasterThrow('KNIFFEL').takes('FOURS', '44444').takes('TWOS', '22222')
  t.same(game.sums(0), { upper: 30, bonus: 0, lower: 150, total: 180 })
})

const JOKERS_ELSEWHERE: [string, () => Game, number][] = [
  ['Yahtzee', () => afterMasterThrow('YAHTZEE'), 100],
  ['Yahtzee with the master throw crossed out', () => afterCrossingItOut('YAHTZEE'), 0],
  ['Kniffel', () => afterMasterThrow('KNIFFEL'), 0],
]

for (const [name, start, extra] of JOKERS_ELSEWHERE) {
  t.test(`${name}: with its own row taken, a joker fills any lower row`, async (t) => {
    t.strictSame(offerFor(start().takes('FOURS', NOTHING), '44444'), [
      `THREE_OF_A_KIND 20+${extra}`,
      `FOUR_OF_A_KIND 20+${extra}`,
      `FULL_HOUSE 25+${extra}`,
      `SMALL_STREET 30+${extra}`,
      `BIG_STREET 40+${extra}`,
      `CHANCE 20+${extra}`,
    ])
  })

  t.test(`${name}: with those taken too, it crosses out an upper row`, async (t) => {
    t.strictSame(
      offerFor(withLowerRowsFilled(start().takes('FOURS', NOTHING)), '44444'),
      ['ONES', 'TWOS', 'THREES', 'FIVES', 'SIXES'].map((row) => `${row} 0+${extra}`),
    )
  })
}

t.test(
  'after a crossed-out master throw, Yahtzee forces a joker and Kniffel has none',
  async (t) => {
    t.strictSame(offerFor(afterCrossingItOut('YAHTZEE'), '44444'), ['FOURS 20+0'])
    const kniffel = afterCrossingItOut('KNIFFEL')
    t.hasStrict(pointsFor(kniffel, '44444'), { ONES: 0, FOURS: 20, FULL_HOUSE: 0, BIG_STREET: 0 })
    t.has(kniffel.score('FOURS').last('SCORED'), { extra: 0 })
  },
)

t.test('the best sheet of Yahtzee has 1,575 points', async (t) => {
  const game = afterMasterThrow('YAHTZEE')
  for (const [index, row] of UPPER_ROWS.entries()) game.takes(row, String(index + 1).repeat(5))
  t.same(game.fillsSheets('66666').totals, [1575])
})

t.test("a joker scores the host's own points", async (t) => {
  const game = wuerfelmeister({ sheet: { preset: 'YAHTZEE', points: { bigStreet: 45 } } })
  game.takes('MASTER_THROW', '66666').takes('SIXES', NOTHING).takes('BIG_STREET', '66666')
  t.has(game.last('SCORED'), { points: 45, extra: 100 })
})

t.test('the clock places a joker by its rule', async (t) => {
  for (const [preset, own, elsewhere] of [
    ['YAHTZEE', 100, 100],
    ['KNIFFEL', 50, 0],
  ] as const) {
    const cup = cupOf('11111', '11111', '11111')
    const game = playing(preset, { dice: 'SERVER', turnSeconds: 30, cup })
    game.roll().score('MASTER_THROW')
    t.has(game.timeOut().last('SCORED'), { row: 'ONES', points: 5, extra: own })
    t.has(game.timeOut().last('SCORED'), { row: 'BIG_STREET', points: 40, extra: elsewhere })
  }
})

const YATZY_EXAMPLES: [string, Partial<Record<Row, number>>][] = [
  ['34243', { TWO_OF_A_KIND: 8, TWO_PAIRS: 14, THREE_OF_A_KIND: 0, FULL_HOUSE: 0, CHANCE: 16 }],
  ['26262', { TWO_OF_A_KIND: 12, TWO_PAIRS: 16, THREE_OF_A_KIND: 6, FULL_HOUSE: 18 }],
  ['44446', { TWO_OF_A_KIND: 8, TWO_PAIRS: 0, THREE_OF_A_KIND: 12, FOUR_OF_A_KIND: 16 }],
  ['55555', { TWO_PAIRS: 0, FOUR_OF_A_KIND: 20, FULL_HOUSE: 0, MASTER_THROW: 50 }],
  ['53142', { SMALL_STREET: 15, BIG_STREET: 0, TWO_OF_A_KIND: 0 }],
  ['65432', { SMALL_STREET: 0, BIG_STREET: 20 }],
  ['12346', { SMALL_STREET: 0, BIG_STREET: 0 }],
]

t.test('in Yatzy only the matching dice count', async (t) => {
  for (const [dice, points] of YATZY_EXAMPLES)
    t.hasStrict(pointsFor(playing('YATZY'), dice), points, dice)
})

t.test('the number of the 7,776 casts that meet each row of Yatzy', async (t) => {
  const layout = layoutOf(sheetRulesFrom({ preset: 'YATZY' }, 'sheet'))
  let casts: Dice[] = [[]]
  for (let die = 0; die < 5; die++)
    casts = casts.flatMap((dice) => FACES.map((face) => [...dice, face]))
  const met: Partial<Record<Row, number>> = {}
  for (const { row, points } of casts.flatMap((dice) => optionsFor(layout, EMPTY_SHEET, dice)))
    met[row] = (met[row] ?? 0) + Math.sign(points)
  t.hasStrict(met, { TWO_PAIRS: 1800 + 300, FULL_HOUSE: 300, SMALL_STREET: 120, BIG_STREET: 120 })
})

t.test('Yatzy has fifteen rows, a bonus of 50 and no joker', async (t) => {
  t.equal(playing('YATZY').fillsSheets('12345').all('SCORED').length, 15)
  t.has(withThreeOfEach(playing('YATZY')).sums(0), { upper: 63, bonus: 50 })
  t.has(withThreeOfEach(playing('YATZY'), '11666').sums(0), { upper: 62, bonus: 0 })
  t.equal(afterMasterThrow('YATZY').takes('BIG_STREET', '66666').sums(0).total, 50)
  t.equal(
    refused(() => wuerfelmeister().takes('TWO_PAIRS', '11223')),
    'ROW_NOT_ALLOWED row',
  )
})

t.test('the clock takes the best row of Yatzy', async (t) => {
  const game = playing('YATZY', { dice: 'SERVER', turnSeconds: 30, cup: cupOf('66551', '66551') })
  t.has(game.timeOut().last('SCORED'), { row: 'CHANCE', points: 23 })
  t.has(game.timeOut().last('SCORED'), { row: 'TWO_PAIRS', points: 22 })
})

t.test('a setting that the preset has no use for is refused', async (t) => {
  const asking = (sheet: Setup['sheet']) => refused(() => wuerfelmeister({ sheet }))
  for (const preset of [...WITH_JOKER, 'YATZY'] as const) {
    t.strictSame(
      [
        asking({ preset, secondMasterThrow: true }),
        asking({ preset, points: { secondMasterThrow: 100 } }),
        asking({ preset, secondMasterThrow: false }),
      ],
      [
        'INVALID_INPUT settings.sheet.secondMasterThrow',
        'INVALID_INPUT settings.sheet.points.secondMasterThrow',
        'allowed',
      ],
    )
  }
  t.equal(
    asking({ preset: 'YATZY', points: { fullHouse: 25 } }),
    'INVALID_INPUT settings.sheet.points.fullHouse',
  )
})

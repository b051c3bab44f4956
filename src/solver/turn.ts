import { UPPER_ROWS } from '../rules/wuerfelmeister/rows.js'
import { isFiveAlike, optionsFor } from '../rules/wuerfelmeister/sheet.js'
import {
  CHANCES,
  FEWER_FROM,
  FIRST_ROLL,
  KEEP_COUNT,
  ROLLS,
  WITH_ONE_FEWER,
  WITH_ONE_MORE,
} from './keeps.js'
import type { States } from './states.js'

const MAX_LANES = 64
const FIVE_ALIKE = ROLLS.flatMap((dice, roll) => (isFiveAlike(dice) ? [{ dice, roll }] : []))

interface Scoring {
  readonly points: number
  readonly rolls: Int32Array
}

/**
 * Works one turn backwards, for all lanes of a state at once. Each array holds `lanes` values for each keep:
 * what is still to come with best play, where `values` already has that for every fuller sheet.
 */
export class Turn {
  /** The worth of holding a keep for the last cast. */
  readonly beforeLastCast = new Float64Array(KEEP_COUNT * MAX_LANES)
  /** The same for the second cast. */
  readonly beforeSecondCast = new Float64Array(KEEP_COUNT * MAX_LANES)
  /** For each lane, the worth of the whole turn. */
  readonly start = new Float64Array(MAX_LANES)
  readonly #scratch = new Float64Array(KEEP_COUNT * MAX_LANES)
  readonly #worth = new Float64Array(MAX_LANES)
  readonly #floor = new Float64Array(MAX_LANES)
  /** For each row, the rolls that score there, by their points. */
  readonly #scorings: Scoring[][]

  constructor(
    private readonly states: States,
    private readonly values: Float64Array,
  ) {
    this.#scorings = states.points.map((byRoll) =>
      [...new Set(byRoll)].filter(Boolean).map((points) => ({
        points,
        rolls: Int32Array.from(byRoll.flatMap((each, roll) => (each === points ? [roll] : []))),
      })),
    )
  }

  evaluate(filled: number, hasMaster: boolean, uppers: readonly number[]): void {
    const lanes = uppers.length
    this.#chooseRows(filled, hasMaster, uppers)
    this.#chooseRowsForFiveAlike(filled, hasMaster, uppers)
    cast(this.beforeLastCast, lanes)
    chooseKeeps(this.beforeLastCast, this.beforeSecondCast, lanes)
    cast(this.beforeSecondCast, lanes)
    chooseKeeps(this.beforeSecondCast, this.#scratch, lanes)
    castAll(this.#scratch, this.start, lanes)
  }

  /** Points in a row are never worse than crossing it out, so the best crossing-out is a floor under every roll. */
  #chooseRows(filled: number, hasMaster: boolean, uppers: readonly number[]): void {
    const lanes = uppers.length
    const floor = this.#floor.fill(-Infinity)
    for (let row = 0; row < this.#scorings.length; row++) {
      if (!(filled & (1 << row)))
        raise(floor, 0, this.#worthOf(filled, hasMaster, uppers, row, 0, 0), lanes)
    }
    const best = this.beforeLastCast
    for (let at = FIRST_ROLL * lanes; at < KEEP_COUNT * lanes; at += lanes) {
      for (let lane = 0; lane < lanes; lane++) best[at + lane] = floor[lane]!
    }
    for (let row = 0; row < this.#scorings.length; row++) {
      if (filled & (1 << row)) continue
      for (const { points, rolls } of this.#scorings[row]!) {
        const worth = this.#worthOf(filled, hasMaster, uppers, row, points, 0)
        for (let each = 0; each < rolls.length; each++)
          raise(best, (FIRST_ROLL + rolls[each]!) * lanes, worth, lanes)
      }
    }
  }

  /** Only five alike score by what is already on the sheet, so the rules are asked for those each time. */
  #chooseRowsForFiveAlike(filled: number, hasMaster: boolean, uppers: readonly number[]): void {
    const { layout, masterMatters, masterBit } = this.states
    if (!masterMatters || !(filled & masterBit)) return
    const sheet = this.states.sheetIn(filled, hasMaster)
    for (const { dice, roll } of FIVE_ALIKE) {
      const at = (FIRST_ROLL + roll) * uppers.length
      this.beforeLastCast.fill(-Infinity, at, at + uppers.length)
      for (const { row: name, points, extra } of optionsFor(layout, sheet, dice)) {
        const row = layout.rows.findIndex((each) => each.row === name)
        raise(
          this.beforeLastCast,
          at,
          this.#worthOf(filled, hasMaster, uppers, row, points, extra),
          uppers.length,
        )
      }
    }
  }

  #worthOf(
    filled: number,
    hadMaster: boolean,
    uppers: readonly number[],
    row: number,
    points: number,
    extra: number,
  ): Float64Array {
    const { states, values } = this
    const hasMaster = hadMaster || (1 << row === states.masterBit && points > 0)
    const gain = row < UPPER_ROWS.length ? points : 0
    for (let lane = 0; lane < uppers.length; lane++) {
      this.#worth[lane] =
        points +
        extra +
        values[states.indexOf(filled | (1 << row), hasMaster, uppers[lane]! + gain)]!
    }
    return this.#worth
  }
}

function raise(best: Float64Array, at: number, worth: Float64Array, lanes: number): void {
  for (let lane = 0; lane < lanes; lane++) {
    if (worth[lane]! > best[at + lane]!) best[at + lane] = worth[lane]!
  }
}

/** From the worth of each roll to that of each keep: casting the missing dice one by one gives the same odds. */
function cast(worth: Float64Array, lanes: number): void {
  for (let keep = FIRST_ROLL - 1; keep >= 0; keep--) {
    const at = keep * lanes
    const one = WITH_ONE_MORE[6 * keep]! * lanes
    const two = WITH_ONE_MORE[6 * keep + 1]! * lanes
    const three = WITH_ONE_MORE[6 * keep + 2]! * lanes
    const four = WITH_ONE_MORE[6 * keep + 3]! * lanes
    const five = WITH_ONE_MORE[6 * keep + 4]! * lanes
    const six = WITH_ONE_MORE[6 * keep + 5]! * lanes
    for (let lane = 0; lane < lanes; lane++) {
      worth[at + lane] =
        (worth[one + lane]! +
          worth[two + lane]! +
          worth[three + lane]! +
          worth[four + lane]! +
          worth[five + lane]! +
          worth[six + lane]!) *
        (1 / 6)
    }
  }
}

/** For each keep, and so for each roll, the worth of the best keep within it. */
function chooseKeeps(worth: Float64Array, best: Float64Array, lanes: number): void {
  best.set(worth.subarray(0, KEEP_COUNT * lanes))
  for (let keep = 1; keep < KEEP_COUNT; keep++) {
    const at = keep * lanes
    for (let edge = FEWER_FROM[keep]!; edge < FEWER_FROM[keep + 1]!; edge++) {
      const fewer = WITH_ONE_FEWER[edge]! * lanes
      for (let lane = 0; lane < lanes; lane++) {
        if (best[fewer + lane]! > best[at + lane]!) best[at + lane] = best[fewer + lane]!
      }
    }
  }
}

function castAll(worth: Float64Array, start: Float64Array, lanes: number): void {
  for (let lane = 0; lane < lanes; lane++) {
    let expected = 0
    for (let roll = 0; roll < CHANCES.length; roll++)
      expected += CHANCES[roll]! * worth[(FIRST_ROLL + roll) * lanes + lane]!
    start[lane] = expected
  }
}

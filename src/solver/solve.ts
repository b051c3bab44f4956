import type { States } from './states.js'
import { Turn } from './turn.js'

const PROGRESS_STEPS = 100

/**
 * Exact backward induction: for each state between two turns, the points that best play still
 * expects, the upper bonus included. A fuller sheet has a higher number, and so is solved first.
 */
export function solve(
  states: States,
  onProgress?: (share: number) => void,
): Float64Array<ArrayBuffer> {
  const { allFilled, layout } = states
  const values = new Float64Array(states.count)
  const turn = new Turn(states, values)
  for (const hasMaster of states.masterCases(allFilled)) {
    values[states.indexOf(allFilled, hasMaster, layout.bonus.from)] = layout.bonus.points
  }
  const step = Math.ceil(allFilled / PROGRESS_STEPS)
  for (let filled = allFilled - 1; filled >= 0; filled--) {
    const uppers = states.sumsIn(filled)
    for (const hasMaster of states.masterCases(filled)) {
      turn.evaluate(filled, hasMaster, uppers)
      values.set(turn.start.subarray(0, uppers.length), states.indexOf(filled, hasMaster, 0))
    }
    if (filled % step === 0) onProgress?.(1 - filled / allFilled)
  }
  return values
}

import type { VNode } from 'preact'

// Places on a grid of three by three, counted from the top left.
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]]

/** A picture only. Face 0 is a blank die. */
export function Die({ face }: { face: number }): VNode {
  return (
    <svg class="die" viewBox="0 0 60 60" aria-hidden="true">
      <rect x="1" y="1" width="58" height="58" rx="12" />
      {PIPS[face]?.map((place) => (
        <circle
          cx={16 + 14 * (place % 3)}
          cy={16 + 14 * Math.floor(place / 3)}
          r={face === 1 ? 7 : 5.2}
        />
      ))}
    </svg>
  )
}

export function Dice({ faces }: { faces: readonly number[] }): VNode {
  return (
    <span class="dice" role="img" aria-label={faces.join(' ')}>
      {faces.map((face) => (
        <Die face={face} />
      ))}
    </span>
  )
}

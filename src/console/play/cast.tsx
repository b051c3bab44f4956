import type { VNode } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { Die } from '../ui/die.js'
import { texts } from './texts.js'

const TUMBLE = [{ rotate: '-140deg', scale: 0.5, offset: 0 }]

interface CastProps {
  readonly faces: readonly number[]
  /** Tells a cast from the one before, which may have shown the same faces. */
  readonly cast: number
  readonly hold: readonly boolean[]
  /** Null where the viewer may not hold. */
  readonly toggle: ((die: number) => void) | null
}

export function Cast({ faces, cast, hold, toggle }: CastProps): VNode {
  const row = useRef<HTMLDivElement>(null)
  const before = useRef({ faces, wasOwn: false })
  useLayoutEffect(() => {
    const { faces: old, wasOwn } = before.current
    before.current = { faces, wasOwn: toggle !== null }
    if (matchMedia('(prefers-reduced-motion: reduce)').matches) return
    row.current?.querySelectorAll('.die').forEach((picture, die) => {
      const hasStayed = wasOwn ? hold[die] : faces[die] === old[die]
      if (faces[die] && !hasStayed) picture.animate(TUMBLE, { duration: 350, easing: 'ease-out' })
    })
  }, [cast, faces.join()])
  return (
    <div class="cast" ref={row}>
      {hold.map((isHeld, die) => {
        const face = faces[die] ?? 0
        return toggle ? (
          <button
            aria-pressed={isHeld}
            aria-label={texts.die(die, face)}
            data-held={texts.held}
            onClick={() => toggle(die)}
          >
            <Die face={face} />
          </button>
        ) : (
          <span role="img" aria-label={texts.die(die, face)}>
            <Die face={face} />
          </span>
        )
      })}
    </div>
  )
}

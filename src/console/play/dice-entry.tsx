import type { VNode } from 'preact'
import { useLayoutEffect, useState } from 'preact/hooks'
import { Dice, Die } from '../ui/die.js'
import { texts } from './texts.js'

const FACES = [1, 2, 3, 4, 5, 6]

/** For a real cup: tap each face, or type the digits and Enter. */
export function DiceEntry({
  label,
  count,
  enter,
}: {
  label: string
  count: number
  enter: (dice: number[]) => void
}): VNode {
  const [faces, setFaces] = useState<number[]>([])
  const add = (face: number): void => setFaces((before) => [...before, face].slice(0, count))
  // On the whole page, since the focus is elsewhere after each move.
  useLayoutEffect(() => {
    function type(event: KeyboardEvent): void {
      const { key, target, ctrlKey, metaKey, altKey } = event
      if (ctrlKey || metaKey || altKey || (target as Element).closest('dialog')) return
      if (FACES.includes(Number(key))) add(Number(key))
      if (key === 'Backspace') setFaces((before) => before.slice(0, -1))
      if (
        key === 'Enter' &&
        faces.length === count &&
        !(target as Element).closest('a, button:not([data-repeats])')
      ) {
        event.preventDefault()
        enter(faces)
      }
    }
    addEventListener('keydown', type)
    return (): void => removeEventListener('keydown', type)
  })
  return (
    <fieldset class="entry stack">
      <legend>{label}</legend>
      <div class="keys">
        {FACES.map((face) => (
          <button data-repeats aria-label={texts.face(face)} onClick={() => add(face)}>
            <Die face={face} />
          </button>
        ))}
      </div>
      <div class="row apart">
        <Dice faces={Array.from({ length: count }, (_, die) => faces[die] ?? 0)} />
        <div class="row">
          <button class="quiet" onClick={() => setFaces([])}>
            {texts.clear}
          </button>
          <button class="gold" disabled={faces.length < count} onClick={() => enter(faces)}>
            {texts.enter}
          </button>
        </div>
      </div>
    </fieldset>
  )
}

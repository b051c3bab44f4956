import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { Dice, Die } from '../ui/die.js'
import { texts } from './texts.js'

const FACES = [1, 2, 3, 4, 5, 6]

/** For a real cup: tap each face, or type its digit. */
export function DiceEntry({
  count,
  enter,
}: {
  count: number
  enter: (dice: number[]) => void
}): VNode {
  const [faces, setFaces] = useState<number[]>([])
  const add = (face: number): void => setFaces((before) => [...before, face].slice(0, count))
  return (
    <fieldset
      class="entry stack"
      onKeyDown={({ key }) => FACES.includes(Number(key)) && add(Number(key))}
    >
      <legend>{texts.enterDice}</legend>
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

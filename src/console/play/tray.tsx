import type { VNode } from 'preact'
import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import { RollDocument, StakeDocument, type GameViewFragment } from '../generated/api.js'
import { formatNumber } from '../language.js'
import { STAKE_TOLD } from '../table/texts.js'
import { Die } from '../ui/die.js'
import { Refused } from '../ui/states.js'
import { Clock } from './clock.js'
import { DiceEntry } from './dice-entry.js'
import { ChoiceTold, type Hint } from './hint.js'
import { texts } from './texts.js'
import type { Table } from './use-table.js'

type Turn = NonNullable<GameViewFragment['turn']>

interface TrayProps {
  readonly table: Table
  readonly turn: Turn
  readonly hint: Hint
  /** In Glückshaus, the last roll stays on show until the next. */
  readonly lastDice: readonly number[]
}

/** The dice, and what the seat on turn can do with them. */
export function Tray({ table, turn, hint, lastDice }: TrayProps): VNode {
  const { game, action, make } = table
  const { viewer, version: expectedVersion } = game
  const hasSheet = game.kind === 'WUERFELMEISTER'
  const diceCount = hasSheet ? 5 : 2
  const mayRoll = viewer.isOnTurn && turn.allowed.includes('ROLL')
  const isEntering = mayRoll && game.settings.dice === 'PHYSICAL'
  const mayHold = mayRoll && !isEntering && turn.dice.length > 0
  const turnKey = `${game.currentRound?.number ?? 0} ${turn.seat} ${turn.number}`
  const [holding, setHolding] = useState<{ turnKey: string; hold: boolean[] } | null>(null)
  const hold =
    holding?.turnKey === turnKey ? holding.hold : new Array<boolean>(diceCount).fill(false)
  const name = game.seats[turn.seat]?.name ?? ''

  // The button that was just used is often gone, and a keyboard would have to start from the top.
  const tray = useRef<HTMLElement>(null)
  useLayoutEffect(() => {
    if (viewer.isOnTurn && document.activeElement === document.body)
      tray.current?.focus({ preventScroll: true })
  }, [expectedVersion])

  return (
    <section class="tray stack" ref={tray} tabIndex={-1} aria-busy={action.isBusy}>
      <div class="row apart">
        <h2 aria-live="polite">
          {viewer.isOnTurn && viewer.seat === turn.seat ? texts.yourTurn : texts.turnOf(name)}
        </h2>
        <Clock deadline={turn.deadline} isPaused={game.clockPaused} />
      </div>
      <div class="cast">
        {hold.map((isHeld, die) => {
          const face = lastDice[die] ?? 0
          const picture = (
            <Die key={isHeld || face === 0 ? face : `${face} ${turn.castsLeft}`} face={face} />
          )
          if (!mayHold)
            return (
              <span role="img" aria-label={texts.die(die, face)}>
                {picture}
              </span>
            )
          return (
            <button
              aria-pressed={isHeld}
              aria-label={texts.die(die, face)}
              data-held={texts.held}
              onClick={() => setHolding({ turnKey, hold: hold.with(die, !isHeld) })}
            >
              {picture}
            </button>
          )
        })}
      </div>
      {isEntering && (
        <DiceEntry
          key={expectedVersion}
          count={diceCount}
          enter={(dice) => make(RollDocument, { dice, expectedVersion })}
        />
      )}
      {mayRoll && !isEntering && (
        <button
          class="big"
          disabled={!hold.includes(false)}
          onClick={() => make(RollDocument, { hold: mayHold ? hold : null, expectedVersion })}
        >
          {mayHold ? texts.rollAgain(turn.castsLeft) : texts.roll}
        </button>
      )}
      {viewer.isOnTurn && turn.stake && (
        <button class="big" onClick={() => make(StakeDocument, { expectedVersion })}>
          {texts.stake}
        </button>
      )}
      {turn.stake && (
        <p>
          <bdi>{name}</bdi> {STAKE_TOLD[turn.stake.action](turn.stake.room, turn.stake.coins)}.
        </p>
      )}
      {viewer.isOnTurn && turn.options.length > 0 && (
        <p>{mayHold ? texts.tapToHold : texts.takeRow}</p>
      )}
      {hint.isWanted && (
        <p class="hint">
          <strong>{texts.hint}:</strong>{' '}
          {hint.best ? (
            <>
              <ChoiceTold choice={hint.best} dice={turn.dice} /> (
              {texts.expect(formatNumber(hint.best.expectedTotal, 0))})
            </>
          ) : (
            texts.thinking
          )}
        </p>
      )}
      <Refused refusal={action.refusal} />
    </section>
  )
}

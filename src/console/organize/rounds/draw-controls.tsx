import type { VNode } from 'preact'
import { useLocation } from 'preact-iso'
import { useState } from 'preact/hooks'
import { request } from '../../api/client.js'
import { useAction } from '../../api/hooks.js'
import {
  TournamentDrawDocument,
  TournamentStartDocument,
  TournamentTakeBackDocument,
  type Seating,
} from '../../generated/api.js'
import { Confirm, Question } from '../../ui/confirm.js'
import { Select, type Entered } from '../../ui/form.js'
import { Refused } from '../../ui/states.js'
import { Reason } from '../reason.js'
import { pathOf, type ViewProps } from '../tournament.js'
import { texts } from './texts.js'

export function DrawControls({ tournament }: ViewProps): VNode {
  const { id: tournamentId, rounds, roundCount, entrants, tableSize } = tournament
  const { route } = useLocation()
  const starting = useAction()
  // Fixed when the dialog opens, so that it is refused if a co-organizer draws meanwhile.
  const [drawing, setDrawing] = useState<number | null>(null)
  const latest = rounds.at(-1)
  const isWaiting = latest?.tables.some(({ gameStatus }) => gameStatus === 'LOBBY')
  const showLatest = (): void => route(pathOf(tournament, 'rounds'), true)
  async function draw(entered: Entered, idempotencyKey: string): Promise<void> {
    const seating = (entered.text('seating') || 'MIXED') as Seating
    await request(TournamentDrawDocument, {
      input: { tournamentId, round: drawing, seating, idempotencyKey },
    })
    showLatest()
  }
  async function takeBack(entered: Entered, idempotencyKey: string): Promise<void> {
    await request(TournamentTakeBackDocument, {
      input: { tournamentId, reason: entered.text('reason'), idempotencyKey },
    })
    showLatest()
  }
  return (
    <div class="row no-print" aria-busy={starting.isBusy}>
      {isWaiting && (
        <button
          class="gold"
          onClick={() =>
            starting.run((idempotencyKey) =>
              request(TournamentStartDocument, { input: { tournamentId, idempotencyKey } }),
            )
          }
        >
          {texts.start}
        </button>
      )}
      <button class={isWaiting ? 'quiet' : 'gold'} onClick={() => setDrawing(roundCount + 1)}>
        {texts.draw(roundCount + 1)}
      </button>
      {drawing !== null && (
        <Question label={texts.draw(drawing)} send={draw} onClose={() => setDrawing(null)}>
          <p>{texts.drawHint(entrants.filter(({ withdrawn }) => !withdrawn).length, tableSize)}</p>
          {drawing > 1 && <Select name="seating" label={texts.seating} options={texts.seatings} />}
        </Question>
      )}
      {latest?.results.length === 0 && (
        <Confirm key={latest.number} isGrave label={texts.takeBack} send={takeBack}>
          <p>{texts.takeBackHint}</p>
          <Reason />
        </Confirm>
      )}
      <Refused refusal={starting.refusal} />
    </div>
  )
}

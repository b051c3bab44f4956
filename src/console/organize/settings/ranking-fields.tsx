import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import type { Tiebreak, TournamentScoring, UpdateTournamentInput } from '../../generated/api.js'
import { language } from '../../language.js'
import { Field, Select, type Entered } from '../../ui/form.js'
import { texts as words } from '../texts.js'
import { upTo, type ViewProps } from '../tournament.js'
import { texts } from './texts.js'

export function RankingFields({
  tournament: { scoring, countBest, placePoints, tiebreaks },
}: ViewProps): VNode {
  const [chosen, setChosen] = useState<string>(scoring)
  const written = placePoints.map(({ points }) => points.join(' ')).join(' / ')
  return (
    <>
      <div
        class="format-fields"
        onChange={({ target }) => {
          if (target instanceof HTMLSelectElement) setChosen(target.value)
        }}
      >
        <Select name="scoring" label={texts.scoring} options={texts.scorings} value={scoring} />
        <Field label={texts.countBest}>
          <input
            name="countBest"
            type="number"
            min={1}
            max={100}
            placeholder={texts.all}
            defaultValue={String(countBest ?? '')}
          />
        </Field>
      </div>
      {chosen === 'PLACE_POINTS' && (
        <Field label={texts.placePoints} hint={texts.placePointsHint}>
          <input
            name="placePoints"
            pattern="[\s\/]*(\d+([.,]\d+)?([\s\/]+|$))*"
            defaultValue={language === 'de' ? written.replaceAll('.', ',') : written}
          />
        </Field>
      )}
      <div class="format-fields">
        {upTo(Object.keys(words.tiebreaks).length).map((number) => (
          <Select
            name="tiebreaks"
            label={texts.tiebreak(number)}
            options={{ '': texts.none, ...words.tiebreaks }}
            value={tiebreaks[number - 1]}
          />
        ))}
      </div>
    </>
  )
}

export function rankingIn(entered: Entered): Partial<UpdateTournamentInput> {
  return {
    scoring: entered.text('scoring') as TournamentScoring,
    countBest: entered.number('countBest') ?? 0,
    tiebreaks: entered.all('tiebreaks').filter(Boolean) as Tiebreak[],
    placePoints: entered
      .text('placePoints')
      .replaceAll(',', '.')
      .split('/')
      .map((table) => table.split(/\s+/).filter(Boolean).map(Number))
      .filter((points) => points.length > 0)
      .map((points) => ({ tableSize: points.length, points })),
  }
}

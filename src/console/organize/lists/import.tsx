import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { Field } from '../../ui/form.js'
import { Card } from '../../ui/page.js'
import { upTo, type ViewProps } from '../tournament.js'
import { DropZone, type Upload } from './drop-zone.js'
import { Preview, type Reading } from './preview.js'
import { texts } from './texts.js'

export function Import({ tournament }: ViewProps): VNode {
  const { entrants, roundCount } = tournament
  const [upload, setUpload] = useState<Upload | null>(null)
  const [taken, setTaken] = useState<string | null>(null)
  const [reading, setReading] = useState<Reading>({
    holds: entrants.length === 0 ? 'entrants' : 'results',
    sheet: '',
    addEntrants: entrants.length === 0,
    ignoreTotals: false,
  })
  const change = (part: Partial<Reading>): void => setReading({ ...reading, ...part })
  const check = (option: 'addEntrants' | 'ignoreTotals'): VNode => (
    <label class="check">
      <input
        type="checkbox"
        checked={reading[option]}
        onChange={({ currentTarget }) => change({ [option]: currentTarget.checked })}
      />
      {texts[option]}
    </label>
  )
  return (
    <Card title={texts.import}>
      <DropZone
        chosen={upload}
        onChoose={(chosen) => {
          setUpload(chosen)
          setTaken(null)
        }}
      />
      <div class="row">
        <Field label={texts.holds}>
          <select
            value={reading.holds}
            onChange={({ currentTarget }) => change({ holds: currentTarget.value })}
          >
            <option value="entrants">{texts.onlyEntrants}</option>
            <option value="results">{texts.allRounds}</option>
            {upTo(roundCount + 1).map((round) => (
              <option value={round}>{texts.oneRound(round)}</option>
            ))}
          </select>
        </Field>
        {upload?.name.toLowerCase().endsWith('.xlsx') && (
          <Field label={texts.worksheet}>
            <input
              placeholder={texts.firstWorksheet}
              defaultValue={reading.sheet}
              onChange={({ currentTarget }) => change({ sheet: currentTarget.value.trim() })}
            />
          </Field>
        )}
      </div>
      {reading.holds !== 'entrants' && (
        <>
          {check('addEntrants')}
          {check('ignoreTotals')}
        </>
      )}
      {upload && (
        <Preview
          key={JSON.stringify(reading)}
          tournament={tournament}
          upload={upload}
          reading={reading}
          onTaken={() => {
            setTaken(upload.name)
            setUpload(null)
            change({ sheet: '' })
          }}
        />
      )}
      {taken && (
        <p class="good" role="status">
          {texts.taken(taken)}
        </p>
      )}
    </Card>
  )
}

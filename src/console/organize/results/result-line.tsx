import type { VNode } from 'preact'
import { formatNumber } from '../../language.js'
import { Question } from '../../ui/confirm.js'
import { Refused } from '../../ui/states.js'
import { PersonName } from '../person-name.js'
import { Reason } from '../reason.js'
import { texts as words } from '../texts.js'
import {
  formatPoints,
  mayChange,
  upTo,
  type Person,
  type Round,
  type Table,
  type ViewProps,
} from '../tournament.js'
import { cellAfter } from './grid-keys.js'
import { texts } from './texts.js'
import { useTypedResult } from './use-typed-result.js'

interface LineProps extends ViewProps {
  readonly round: number
  readonly person: Person
  readonly table: Table | undefined
  readonly result: Round['results'][number] | undefined
}

export function ResultLine({ tournament, round, person, table, result }: LineProps): VNode {
  const points = upTo(tournament.game.rounds).map((game) => result?.points[game - 1] ?? null)
  const { cells, correction, saving, type, commit, correct, discard } = useTypedResult({
    tournament,
    round,
    entrantId: person.id,
    points,
  })
  const isOpen =
    mayChange(tournament) && table?.gameStatus !== 'LOBBY' && table?.gameStatus !== 'ACTIVE'
  const opensTable = table?.entrants[0]?.id === person.id
  function onKeyDown(event: KeyboardEvent): void {
    const cell = event.currentTarget as HTMLInputElement
    if (event.key === 'Escape') discard()
    const next = cellAfter(event.key, event.shiftKey, cell)
    if (!next) return
    event.preventDefault()
    if (next === cell) commit()
    next.focus()
  }
  return (
    <tr class={opensTable ? 'opens-table' : undefined}>
      <td class="figure-cell muted">{table?.number ?? '–'}</td>
      <th scope="row">
        <PersonName person={person} />
        {cells.some(({ isBad }) => isBad) && (
          <small class="refused" role="alert">
            {texts.notPoints}
          </small>
        )}
        {saving.refusal && cells.some(({ isUnsaved }) => isUnsaved) && (
          <>
            <Refused refusal={saving.refusal} />
            <button class="quiet" onClick={commit}>
              {texts.again}
            </button>
          </>
        )}
        {correction && (
          <Question
            label={texts.correct}
            send={(entered) => correct(entered.text('reason'))}
            onClose={discard}
          >
            <p>
              <bdi>{person.name}</bdi>: <s>{formatPoints(correction.before)}</s> →{' '}
              <strong>{formatPoints(correction.after)}</strong>
            </p>
            <Reason />
          </Question>
        )}
      </th>
      {cells.map(({ text, isUnsaved, isBad }, sheet) => (
        <td class="figure-cell">
          {isOpen ? (
            <input
              data-sheet={sheet}
              class={isUnsaved ? 'unsaved' : undefined}
              inputMode="numeric"
              enterkeyhint="next"
              autocomplete="off"
              aria-label={`${person.name}, ${words.game(sheet + 1)}`}
              aria-invalid={isBad}
              value={text}
              onInput={({ currentTarget }) => type(sheet, currentTarget.value)}
              onFocus={({ currentTarget }) => currentTarget.select()}
              // Switching to another window leaves the cell active, and its number perhaps half typed.
              onBlur={({ currentTarget }) => document.activeElement !== currentTarget && commit()}
              onKeyDown={onKeyDown}
            />
          ) : (
            (points[sheet] ?? '–')
          )}
        </td>
      ))}
      <td class="figure-cell">
        <strong>{typeof result?.total === 'number' ? formatNumber(result.total) : '–'}</strong>
        {result?.place && <small>{texts.place(result.place)}</small>}
        {result?.corrected && result.gameTotal !== null && (
          <small>{texts.gameGave(result.gameTotal)}</small>
        )}
      </td>
    </tr>
  )
}

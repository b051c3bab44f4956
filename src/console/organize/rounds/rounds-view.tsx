import type { VNode } from 'preact'
import { formatNumber } from '../../language.js'
import { STATUS_NAMES } from '../../table/texts.js'
import { Card } from '../../ui/page.js'
import { Empty } from '../../ui/states.js'
import { PersonName } from '../person-name.js'
import { RoundLinks } from '../round-links.js'
import { texts as words } from '../texts.js'
import { mayChange, pathOf, type Table, type ViewProps } from '../tournament.js'
import { DrawControls } from './draw-controls.js'
import { texts } from './texts.js'

export function RoundsView({
  tournament,
  round,
}: ViewProps & { round: number | undefined }): VNode {
  const { rounds, roundCount, venue } = tournament
  const shown = round ?? Math.max(1, roundCount)
  const { tables = [], results = [] } = rounds[shown - 1] ?? {}
  const totals = new Map(results.map(({ entrantId, total }) => [entrantId, total]))
  return (
    <>
      {mayChange(tournament) && <DrawControls tournament={tournament} />}
      <div class="row apart">
        <h2>{words.round(shown)}</h2>
        <RoundLinks tournament={tournament} view="rounds" shown={shown} last={roundCount} />
        <p class="row no-print">
          {tables.length > 0 && (
            <a class="button quiet" href={pathOf(tournament, 'seating', shown)}>
              {texts.seatingList}
            </a>
          )}
          {venue === 'PAPER' && (
            <a class="button quiet" href={pathOf(tournament, 'sheets', shown)}>
              {texts.sheets}
            </a>
          )}
        </p>
      </div>
      {tables.length === 0 && <Empty>{words.notDrawn}</Empty>}
      <div class="table-cards">
        {tables.map((table) => (
          <TableCard key={table.number} table={table} totals={totals} />
        ))}
      </div>
    </>
  )
}

function TableCard({
  table: { number, entrants, gameId, gameStatus },
  totals,
}: {
  table: Table
  totals: ReadonlyMap<string, number | null>
}): VNode {
  return (
    <Card title={words.table(number)}>
      <ol class="list">
        {entrants.map((person) => {
          const total = totals.get(person.id) ?? null
          return (
            <li key={person.id}>
              <PersonName person={person} />
              {total !== null && <span class="badge">{formatNumber(total)}</span>}
            </li>
          )
        })}
      </ol>
      {gameId && gameStatus && (
        <p class="row apart">
          <a href={`/games/${gameId}`}>{texts.toGame(number)}</a>
          <span class={gameStatus === 'ACTIVE' ? 'badge gold' : 'badge'}>
            {STATUS_NAMES[gameStatus]}
          </span>
        </p>
      )}
    </Card>
  )
}

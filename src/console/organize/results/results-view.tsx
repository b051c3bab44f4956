import type { VNode } from 'preact'
import { useLocation } from 'preact-iso'
import { useEffect } from 'preact/hooks'
import { Card, Scroller } from '../../ui/page.js'
import { Empty } from '../../ui/states.js'
import { RoundLinks } from '../round-links.js'
import { texts as words } from '../texts.js'
import {
  mayChange,
  needsNoDraw,
  pathOf,
  upTo,
  type Person,
  type Table,
  type Tournament,
  type ViewProps,
} from '../tournament.js'
import { ResultLine } from './result-line.js'
import './results.css'
import { texts } from './texts.js'

export function ResultsView({
  tournament,
  round: inPath,
}: ViewProps & { round: number | undefined }): VNode {
  const { roundCount, rounds, game, venue, entrants } = tournament
  const { route } = useLocation()
  const round = inPath ?? Math.max(1, roundCount)
  // With the round in the URL, a new draw cannot swap the grid under someone's hands.
  useEffect(() => {
    if (inPath === undefined) route(pathOf(tournament, 'results', round), true)
  }, [inPath])
  const last = roundCount + (mayChange(tournament) && needsNoDraw(tournament) ? 1 : 0)
  const results = new Map(rounds[round - 1]?.results.map((result) => [result.entrantId, result]))
  const lines = round > last ? [] : linesOf(tournament, round, results)
  return (
    <>
      <RoundLinks tournament={tournament} view="results" shown={round} last={last} />
      <Card title={words.round(round)}>
        {lines.length === 0 ? (
          <Empty>{entrants.length === 0 ? words.noEntrants : words.notDrawn}</Empty>
        ) : (
          <>
            <p class="row apart">
              {mayChange(tournament) && (
                <span class="muted">{venue === 'PAPER' ? texts.keys : texts.online}</span>
              )}
              <span class="badge" role="status">
                {texts.count(results.size, lines.length)}
              </span>
            </p>
            <Scroller label={words.results}>
              <table class="results-grid">
                <thead>
                  <tr>
                    <th scope="col" class="figure-cell">
                      {texts.table}
                    </th>
                    <th scope="col">{words.name}</th>
                    {upTo(game.rounds).map((number) => (
                      <th scope="col" class="figure-cell">
                        {words.game(number)}
                      </th>
                    ))}
                    <th scope="col" class="figure-cell">
                      {words.total}
                    </th>
                  </tr>
                </thead>
                <tbody key={round}>
                  {lines.map(({ person, table }) => (
                    <ResultLine
                      key={person.id}
                      tournament={tournament}
                      round={round}
                      person={person}
                      table={table}
                      result={results.get(person.id)}
                    />
                  ))}
                </tbody>
              </table>
            </Scroller>
          </>
        )}
      </Card>
    </>
  )
}

/** Table by table, as the sheets come in, and then those who can have a result without one. */
function linesOf(
  tournament: Tournament,
  round: number,
  results: ReadonlyMap<string, unknown>,
): { person: Person; table?: Table }[] {
  const seated = (tournament.rounds[round - 1]?.tables ?? []).flatMap((table) =>
    table.entrants.map((person) => ({ person, table })),
  )
  const hasSeat = new Set(seated.map(({ person }) => person.id))
  const others = tournament.entrants.filter(
    ({ id, withdrawn }) =>
      !hasSeat.has(id) && (results.has(id) || (needsNoDraw(tournament) && !withdrawn)),
  )
  return [...seated, ...others.map((person) => ({ person }))]
}

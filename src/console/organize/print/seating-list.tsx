import type { VNode } from 'preact'
import { language } from '../../language.js'
import { Card } from '../../ui/page.js'
import { Empty } from '../../ui/states.js'
import { PersonName } from '../person-name.js'
import { texts as words } from '../texts.js'
import type { Table } from '../tournament.js'
import { texts } from './texts.js'

/** By table for whoever lays the tables, and by name for whoever looks for their own. */
export function SeatingList({
  heading,
  tables,
}: {
  heading: string
  tables: readonly Table[]
}): VNode {
  if (tables.length === 0) return <Empty>{words.notDrawn}</Empty>
  const seats = tables
    .flatMap(({ number, entrants }) => entrants.map((person) => ({ number, person })))
    .sort((one, other) => one.person.name.localeCompare(other.person.name, language))
  return (
    <>
      <Card title={heading}>
        <div class="seating-tables">
          {tables.map(({ number, entrants }) => (
            <section>
              <h3>{words.table(number)}</h3>
              <ol>
                {entrants.map((person) => (
                  <li>
                    <PersonName person={person} />
                  </li>
                ))}
              </ol>
            </section>
          ))}
        </div>
      </Card>
      <Card title={`${heading} · ${texts.byName}`}>
        <ul class="seating-names">
          {seats.map(({ number, person }) => (
            <li>
              <PersonName person={person} />
              <strong>{words.table(number)}</strong>
            </li>
          ))}
        </ul>
      </Card>
    </>
  )
}

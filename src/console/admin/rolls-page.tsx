import type { VNode } from 'preact'
import { useLocation } from 'preact-iso'
import { useQuery } from '../api/hooks.js'
import { AdminRollsDocument } from '../generated/api.js'
import { formatTime } from '../language.js'
import { KIND_NAMES } from '../table/texts.js'
import { Dice } from '../ui/die.js'
import { Page } from '../ui/page.js'
import { Loaded } from '../ui/states.js'
import { Exports } from './exports.js'
import { Choice, Days, FilterForm } from './filter-form.js'
import { rollFilter } from './filters.js'
import { SOURCE_NAMES } from './names.js'
import { Results } from './results.js'
import { texts } from './texts.js'

export function RollsPage(): VNode {
  const { query } = useLocation()
  const filter = rollFilter(query)
  const found = useQuery(AdminRollsDocument, { filter, after: query.after })
  return (
    <Page title={texts.rolls} beside={<Exports of="rolls" filter={filter} />}>
      <FilterForm>
        <Choice name="kind" label={texts.kind} options={KIND_NAMES} />
        <Choice name="source" label={texts.dice} options={SOURCE_NAMES} />
        <Days />
      </FilterForm>
      <div class="card">
        <Loaded from={found}>
          {({ rolls }) => (
            <Results page={rolls} none={texts.noRolls}>
              {({ gameId, seq, at, round, turn, seat, dice, source, undone }) => (
                <li key={`${gameId} ${seq}`} class="admin-roll">
                  <span>
                    <a href={`/admin/games/${gameId}?step=${seq}`}>
                      {texts.rollPlace(round, turn, seat + 1)}
                    </a>
                    <small>
                      {formatTime(at)} · {SOURCE_NAMES[source]}
                    </small>
                    {undone && <span class="badge red">{texts.undone}</span>}
                  </span>
                  <Dice faces={dice} />
                </li>
              )}
            </Results>
          )}
        </Loaded>
      </div>
    </Page>
  )
}

import type { VNode } from 'preact'
import { useLocation } from 'preact-iso'
import { KIND_NAMES, STATUS_NAMES } from '../table/texts.js'
import { Page } from '../ui/page.js'
import { Exports } from './exports.js'
import { Choice, Days, FilterForm } from './filter-form.js'
import { gameFilter } from './filters.js'
import { GameList } from './game-list.js'
import { SOURCE_NAMES, VISIBILITY_NAMES } from './names.js'
import { texts } from './texts.js'

export function GamesPage(): VNode {
  const filter = gameFilter(useLocation().query)
  return (
    <Page title={texts.games} beside={<Exports of="games" filter={filter} />}>
      <FilterForm>
        <Choice name="kind" label={texts.kind} options={KIND_NAMES} />
        <Choice name="status" label={texts.status} options={STATUS_NAMES} />
        <Choice name="visibility" label={texts.visibility} options={VISIBILITY_NAMES} />
        <Choice name="source" label={texts.dice} options={SOURCE_NAMES} />
        <Days />
      </FilterForm>
      <div class="card">
        <GameList filter={filter} />
      </div>
    </Page>
  )
}

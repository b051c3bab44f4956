import type { VNode } from 'preact'
import { useLocation } from 'preact-iso'
import { useQuery } from '../api/hooks.js'
import { AdminDiceDocument, type AdminDiceQuery } from '../generated/api.js'
import { formatNumber } from '../language.js'
import { KIND_NAMES } from '../table/texts.js'
import { Select } from '../ui/form.js'
import { Page } from '../ui/page.js'
import { Empty, Loaded } from '../ui/states.js'
import { FaceCounts } from './face-counts.js'
import { Choice, Days, FilterForm } from './filter-form.js'
import { rollFilter } from './filters.js'
import { SOURCE_NAMES } from './names.js'
import { texts } from './texts.js'

const UNUSUAL_BELOW = 0.05
const ONE_IN_A_MILLION = 1e-6

export function FairnessPage(): VNode {
  const { query } = useLocation()
  const counted = useQuery(AdminDiceDocument, { filter: rollFilter(query) })
  return (
    <Page title={texts.areDiceFair}>
      <div class="card stack">
        <Loaded from={counted}>{(data) => <Findings {...data} />}</Loaded>
      </div>
      <FilterForm>
        <Choice name="kind" label={texts.kind} options={KIND_NAMES} />
        <Select name="source" label={texts.dice} options={SOURCE_NAMES} value={query.source} />
        <Days />
      </FilterForm>
    </Page>
  )
}

function Findings({ diceStatistics: { counts, chiSquare, pValue } }: AdminDiceQuery): VNode {
  const total = counts.reduce((sum, count) => sum + count, 0)
  if (total === 0) return <Empty>{texts.noDice}</Empty>
  const [headline, meaning] = verdictOn(pValue)
  return (
    <>
      <div role="status" class={pValue !== null && pValue >= UNUSUAL_BELOW ? 'good' : 'note'}>
        <h2>{headline}</h2>
        <p>{meaning}</p>
      </div>
      <FaceCounts counts={counts} fairShare={total / counts.length} />
      <small>
        {texts.counted(formatNumber(total))}{' '}
        {chiSquare !== null &&
          pValue !== null &&
          texts.test(
            formatNumber(chiSquare),
            pValue < 0.001 ? `< ${formatNumber(0.001, 3)}` : `= ${formatNumber(pValue, 3)}`,
          )}
      </small>
    </>
  )
}

function verdictOn(pValue: number | null): [headline: string, meaning: string] {
  if (pValue === null) return [texts.tooFew, texts.tooFewMeans]
  if (pValue >= UNUSUAL_BELOW) return [texts.usual, texts.usualMeans(Math.round(pValue * 100))]
  if (pValue < ONE_IN_A_MILLION) return [texts.unusual, texts.hardlyEver]
  return [texts.unusual, texts.unusualMeans(formatNumber(Number((1 / pValue).toPrecision(2))))]
}

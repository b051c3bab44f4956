import type { VNode } from 'preact'
import { download } from '../api/download.js'
import { useAction } from '../api/hooks.js'
import { language } from '../language.js'
import { Refused } from '../ui/states.js'
import { parametersOf } from './filters.js'
import { texts } from './texts.js'

/** Saves all that matches the filter, not only the page that is shown. */
export function Exports({ of, filter }: { of: 'games' | 'rolls'; filter: object }): VNode {
  const { run, refusal } = useAction()
  const save = (ending: string, fields: object): void =>
    run(() => download(`/v1/${of}.${ending}`, parametersOf(fields)))
  return (
    <div class="row admin-exports">
      <button class="quiet" onClick={() => save('csv', { ...filter, language })}>
        {texts.exportAs('CSV')}
      </button>
      <button class="quiet" onClick={() => save('ndjson', filter)}>
        {texts.exportAs('NDJSON')}
      </button>
      <Refused refusal={refusal} />
    </div>
  )
}

import type { VNode } from 'preact'
import type { TournamentImportFragment } from '../../generated/api.js'
import { Scroller } from '../../ui/page.js'
import { texts as words } from '../texts.js'
import { formatPoints } from '../tournament.js'
import { texts } from './texts.js'

export function Report({ report }: Pick<TournamentImportFragment, 'report'>): VNode {
  const { rows, addedEntrants, changes, seated, skippedColumns } = report
  return (
    <div class="stack import-report">
      <p role="status">
        {texts.summary(rows, addedEntrants.length, changes.length)}{' '}
        {seated > 0 && texts.seated(seated)}
      </p>
      {skippedColumns.length > 0 && (
        <p class="note">
          {texts.skipped} {skippedColumns.join(', ')}
        </p>
      )}
      {addedEntrants.length > 0 && (
        <p>
          <strong>{texts.added}</strong>{' '}
          {addedEntrants.map(({ name, club }) => (club ? `${name} (${club})` : name)).join(', ')}
        </p>
      )}
      {changes.length > 0 && (
        <Scroller label={texts.preview}>
          <table>
            <thead>
              <tr>
                <th scope="col" class="figure-cell">
                  {texts.line}
                </th>
                <th scope="col">{words.name}</th>
                {[texts.round, texts.before, texts.after].map((heading) => (
                  <th scope="col" class="figure-cell">
                    {heading}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {changes.map(({ line, name, round, before, after }) => (
                <tr class={before ? 'changed-line' : undefined}>
                  <td class="figure-cell muted">{line}</td>
                  <th scope="row">
                    <bdi>{name}</bdi>
                  </th>
                  <td class="figure-cell">{round}</td>
                  <td class="figure-cell muted">{formatPoints(before)}</td>
                  <td class="figure-cell">
                    <strong>{formatPoints(after)}</strong>
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
        </Scroller>
      )}
    </div>
  )
}

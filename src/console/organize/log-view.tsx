import type { VNode } from 'preact'
import { useLocation } from 'preact-iso'
import { useQuery } from '../api/hooks.js'
import { TournamentLogDocument, type TournamentLogQuery } from '../generated/api.js'
import { formatSigned, formatTime } from '../language.js'
import { Dice } from '../ui/die.js'
import { Card } from '../ui/page.js'
import { Empty, Loaded } from '../ui/states.js'
import { Paging } from './paging.js'
import { texts } from './texts.js'
import { formatPoints, type ViewProps } from './tournament.js'

type Note = TournamentLogQuery['tournamentLog']['nodes'][number]

export function LogView({ tournament: { id, version, entrants } }: ViewProps): VNode {
  const log = useQuery(TournamentLogDocument, { id, after: useLocation().query.after }, version)
  const names = new Map(entrants.map((each) => [each.id, each.name]))
  return (
    <Card title={texts.log}>
      <Loaded from={log}>
        {({ tournamentLog: { nodes, pageInfo } }) => (
          <>
            {nodes.length === 0 && <Empty>{texts.emptyLog}</Empty>}
            <ul class="list">
              {nodes.map((note) => (
                <NoteLine key={note.id} note={note} name={names.get(note.entrantId ?? '')} />
              ))}
            </ul>
            <Paging parameter="after" pageInfo={pageInfo} />
          </>
        )}
      </Loaded>
    </Card>
  )
}

function NoteLine({ note, name }: { note: Note; name: string | undefined }): VNode {
  const { action, round, before, after, points, dice, reason, by, at } = note
  return (
    <li>
      <div>
        <strong>
          {[texts.actions[action], name, round && texts.round(round)].filter(Boolean).join(' · ')}
        </strong>
        {action === 'RESULT_CORRECTED' && (
          <p>
            {formatPoints(before)} → {formatPoints(after)}
          </p>
        )}
        {reason && (
          <p>
            <q>{reason}</q>
          </p>
        )}
        <small>
          <bdi>{by.name}</bdi> · {formatTime(at)}
        </small>
      </div>
      {points !== null && (
        <span class={points < 0 ? 'badge red' : 'badge'}>{formatSigned(points, 2)}</span>
      )}
      {dice && <Dice faces={dice} />}
    </li>
  )
}

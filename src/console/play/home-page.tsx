import type { VNode } from 'preact'
import { useLocation } from 'preact-iso'
import { me } from '../account/me.js'
import { SignedIn } from '../account/signed-in.js'
import { useAction, useLive, useQuery } from '../api/hooks.js'
import {
  MyGamesDocument,
  MyGamesNewsDocument,
  PublicGamesDocument,
  type GameLineFragment,
} from '../generated/api.js'
import { formatTime } from '../language.js'
import { Crown, Pig, Rings } from '../table/figures.js'
import { KIND_NAMES, STATUS_NAMES } from '../table/texts.js'
import { Die } from '../ui/die.js'
import { Field, Form } from '../ui/form.js'
import { Card, Page } from '../ui/page.js'
import { Empty, Loaded } from '../ui/states.js'
import './home.css'
import { joinGame } from './join-page.js'
import { texts } from './texts.js'

export function HomePage(): VNode {
  const player = me.value.data?.me
  return (
    <Page title={texts.welcome}>
      {!player && (
        <div class="door">
          <SignedIn>{() => null}</SignedIn>
        </div>
      )}
      <div class="columns">
        <a class="box box-sheet" href="/new/wuerfelmeister">
          <span class="art">
            {[3, 5, 5, 6, 5].map((face) => (
              <Die face={face} />
            ))}
          </span>
          <strong>Lautrer Würfelmeister</strong>
          {texts.pitch.WUERFELMEISTER}
        </a>
        <a class="box box-house" href="/new/glueckshaus">
          <span class="art">
            <Pig />
            <Crown />
            <Rings />
          </span>
          <strong>Glückshaus</strong>
          {texts.pitch.GLUECKSHAUS}
        </a>
      </div>
      <div class="columns">
        {player && <MyGames playerId={player.id} />}
        <div class="stack wide">
          {player && <JoinByCode />}
          <PublicGames />
        </div>
      </div>
    </Page>
  )
}

function JoinByCode(): VNode {
  const { route } = useLocation()
  const action = useAction()
  return (
    <Card title={texts.joinByCode}>
      <Form
        class="row bottom"
        action={action}
        send={async (entered, idempotencyKey) =>
          route(await joinGame({ code: entered.text('code'), idempotencyKey }))
        }
      >
        <Field label={texts.code}>
          <input
            name="code"
            required
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
          />
        </Field>
        <button>{texts.join}</button>
      </Form>
    </Card>
  )
}

function MyGames({ playerId }: { playerId: string }): VNode {
  const news = useLive(MyGamesNewsDocument, {})
  const games = useQuery(MyGamesDocument, { playerId }, news.data)
  return (
    <Card title={texts.myGames}>
      <Loaded from={games}>
        {({ open, past }) => (
          <GameList games={[...open.nodes, ...past.nodes]} none={texts.noGames} />
        )}
      </Loaded>
    </Card>
  )
}

function PublicGames(): VNode {
  return (
    <Card title={texts.publicGames}>
      <Loaded from={useQuery(PublicGamesDocument, {})}>
        {({ games }) => <GameList games={games.nodes} none={texts.noPublicGames} />}
      </Loaded>
    </Card>
  )
}

function GameList({ games, none }: { games: readonly GameLineFragment[]; none: string }): VNode {
  if (games.length === 0) return <Empty>{none}</Empty>
  return (
    <ul class="list">
      {games.map(({ id, kind, status, createdAt, viewer, seats }) => (
        <li key={id}>
          <span>
            <a href={`/games/${id}`}>{seats.map(({ name }) => name).join(', ') || texts.nobody}</a>
            <small>
              {KIND_NAMES[kind]} · {formatTime(createdAt)}
            </small>
          </span>
          <span class={viewer.isOnTurn ? 'badge gold' : 'badge'}>
            {viewer.isOnTurn ? texts.yourTurn : STATUS_NAMES[status]}
          </span>
        </li>
      ))}
    </ul>
  )
}

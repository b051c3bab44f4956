import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { request } from '../api/client.js'
import { download } from '../api/download.js'
import { useAction, useQuery } from '../api/hooks.js'
import { keepToken, token } from '../api/token.js'
import {
  CreateTokenDocument,
  EraseMeDocument,
  MyTokensDocument,
  RenameDocument,
  RevokeTokenDocument,
  type MyTokensQuery,
} from '../generated/api.js'
import { formatTime } from '../language.js'
import { Confirm } from '../ui/confirm.js'
import { Field, Form } from '../ui/form.js'
import { Card, Page } from '../ui/page.js'
import { Share } from '../ui/share.js'
import { Loaded, Refused } from '../ui/states.js'
import { me, refreshMe, type Me } from './me.js'
import { SignedIn } from './signed-in.js'
import { texts } from './texts.js'

export function AccountPage(): VNode {
  return (
    <Page title={texts.account}>
      <SignedIn>{(player) => <Account player={player} />}</SignedIn>
      {/* A suspended player gets no further than this, and must still be able to leave. */}
      {token.value && me.value.refusal && <SignOut isLast />}
    </Page>
  )
}

function Account({ player }: { player: Me }): VNode {
  const tokens = useQuery(MyTokensDocument, {})
  const renaming = useAction()
  const downloading = useAction()
  const [isSaved, setSaved] = useState(false)
  return (
    <div class="columns">
      <Card title={texts.otherDevice}>
        <Loaded from={tokens}>
          {({ myTokens }) => <Devices tokens={myTokens} reload={tokens.reload} />}
        </Loaded>
      </Card>
      <div class="stack wide">
        <Card title={texts.name}>
          <Form
            action={renaming}
            send={(entered) =>
              request(RenameDocument, { name: entered.text('name') })
                .then(refreshMe)
                .then(() => setSaved(true))
            }
          >
            <Field label={texts.yourName}>
              <input
                name="name"
                required
                maxLength={60}
                defaultValue={player.name}
                onInput={() => setSaved(false)}
              />
            </Field>
            <div class="row">
              <button>{texts.save}</button>
              <span role="status">{isSaved && texts.saved}</span>
            </div>
          </Form>
        </Card>
        <Card title={texts.yourData}>
          <div class="row">
            <button
              class="quiet"
              onClick={() => downloading.run(() => download(`/v1/players/${player.id}/data`))}
            >
              {texts.download}
            </button>
            <SignOut isLast={(tokens.data?.myTokens.length ?? 1) === 1} />
            <Confirm
              label={texts.erase}
              isGrave
              send={() =>
                request(EraseMeDocument, { playerId: player.id }).then(() => keepToken(null))
              }
            >
              <p>{texts.eraseWarning}</p>
            </Confirm>
          </div>
          <Refused refusal={downloading.refusal} />
        </Card>
      </div>
    </div>
  )
}

function SignOut({ isLast }: { isLast: boolean }): VNode {
  return (
    <Confirm label={texts.signOut} isGrave send={() => Promise.resolve(null).then(keepToken)}>
      <p>{isLast ? texts.lastLogin : texts.otherLogins}</p>
    </Confirm>
  )
}

function Devices({
  tokens,
  reload,
}: {
  tokens: MyTokensQuery['myTokens']
  reload: () => void
}): VNode {
  const [made, setMade] = useState<string | null>(null)
  const action = useAction()
  async function makeLink(): Promise<void> {
    setMade((await request(CreateTokenDocument, { label: texts.linkLabel })).createToken.token)
    reload()
  }
  return (
    <>
      {tokens.length === 1 && <p class="note">{texts.onlyHere}</p>}
      {made ? (
        <>
          <Share path={`/sign-in#${made}`} label={texts.linkLabel} />
          <p class="note">{texts.keepSecret}</p>
        </>
      ) : (
        <button onClick={() => action.run(makeLink)}>{texts.makeLink}</button>
      )}
      <Refused refusal={action.refusal} />
      <h3>{texts.devices}</h3>
      <ul class="list">
        {tokens.map(({ id, label, current, createdAt }) => (
          <li key={id}>
            <span>
              {current ? texts.thisDevice : (label ?? texts.account)}
              <small>
                {texts.added}: {formatTime(createdAt)}
              </small>
            </span>
            {!current && (
              <Confirm
                label={texts.revoke}
                isGrave
                send={() => request(RevokeTokenDocument, { tokenId: id }).then(reload)}
              >
                <p>{texts.revokeWarning}</p>
              </Confirm>
            )}
          </li>
        ))}
      </ul>
    </>
  )
}

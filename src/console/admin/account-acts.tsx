import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { me } from '../account/me.js'
import { request } from '../api/client.js'
import {
  AdminEraseDocument,
  AdminReplaceTokenDocument,
  AdminRestoreDocument,
  AdminSetRoleDocument,
  AdminSuspendDocument,
  type AdminAccountViewFragment,
} from '../generated/api.js'
import { Share } from '../ui/share.js'
import { Act } from './act.js'
import { texts } from './texts.js'

interface AccountActsProps extends Pick<AdminAccountViewFragment, 'player' | 'suspended'> {
  readonly onChange: () => void
}

export function AccountActs({ player, suspended, onChange }: AccountActsProps): VNode {
  const [newToken, setNewToken] = useState<string | null>(null)
  const { id: playerId, name } = player
  const isAdmin = player.role === 'ADMIN'
  if (player.erased) return <p class="note">{texts.isErased}</p>
  // Most of these would lock the admin out.
  if (playerId === me.value.data?.me?.id) return <p class="note">{texts.isYou}</p>
  return (
    <>
      <div class="admin-acts">
        <Act
          label={suspended ? texts.restore : texts.suspend}
          warning={suspended ? texts.restoreWarning(name) : texts.suspendWarning(name)}
          isGrave={!suspended}
          send={(reason) => {
            const variables = { input: { playerId, reason } }
            return (
              suspended
                ? request(AdminRestoreDocument, variables)
                : request(AdminSuspendDocument, variables)
            ).then(onChange)
          }}
        />
        <Act
          label={isAdmin ? texts.demote : texts.promote}
          warning={isAdmin ? texts.demoteWarning(name) : texts.promoteWarning(name)}
          send={(reason) =>
            request(AdminSetRoleDocument, {
              input: { playerId, reason, role: isAdmin ? 'PLAYER' : 'ADMIN' },
            }).then(onChange)
          }
        />
        <Act
          label={texts.replaceToken}
          warning={texts.replaceTokenWarning(name)}
          isGrave
          send={(reason) =>
            request(AdminReplaceTokenDocument, { input: { playerId, reason } }).then(
              ({ replaceToken }) => setNewToken(replaceToken.token),
            )
          }
        />
        <Act
          label={texts.erase}
          warning={texts.eraseWarning(name)}
          isGrave
          send={(reason) =>
            request(AdminEraseDocument, { input: { playerId, reason } }).then(onChange)
          }
        />
      </div>
      {newToken && (
        <>
          <p class="note" role="alert">
            {texts.handOver(name)}
          </p>
          <Share key={newToken} path={`/sign-in#${newToken}`} label={texts.signInLink} />
        </>
      )}
    </>
  )
}

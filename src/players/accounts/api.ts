import { z } from 'zod'
import { Api, type Route } from '../../http/api.js'
import { connectionType, pageFields } from '../../http/paging.js'
import { PlayerTokenPayload } from '../types.js'
import { accountCursors, type Accounts } from './accounts.js'
import { adminActCursors, type AdminLog } from './admin-log.js'
import {
  Account,
  AccountActInput,
  AccountFilter,
  AccountPayload,
  AdminAct,
  AdminActFilter,
  playerId,
  SetRoleInput,
} from './types.js'

export const accountsApi = new Api<{ accounts: Accounts; adminLog: AdminLog }>('Accounts')

export function playerAction(action: string): Route {
  return { method: 'POST', path: `/v1/players/{id}/${action}`, id: 'playerId' }
}

accountsApi.query('accounts', {
  description: 'Finds players, newest first. Admin only.',
  access: 'admin',
  input: z.strictObject({ filter: AccountFilter.optional(), ...pageFields }),
  output: connectionType(accountsApi, Account, accountCursors),
  route: { method: 'GET', path: '/v1/players' },
  run: ({ filter = {}, ...page }, _caller, { accounts }) => accounts.list(filter, page),
})

accountsApi.query('account', {
  description: 'One account, for its player or an admin.',
  access: 'player',
  input: z.strictObject({ playerId }),
  output: Account,
  route: { method: 'GET', path: '/v1/players/{id}', id: 'playerId' },
  run: (input, caller, { accounts }) => accounts.byId(caller, input.playerId),
})

accountsApi.mutation('suspendPlayer', {
  description:
    'Refuses all calls of a player until they are restored. Admin only. Their seats stay.',
  access: 'admin',
  input: AccountActInput,
  output: AccountPayload,
  route: playerAction('suspend'),
  run: async (input, caller, { accounts }) => ({
    account: await accounts.setSuspended(caller, input, true),
  }),
})

accountsApi.mutation('restorePlayer', {
  description: 'Lifts a suspension. Admin only.',
  access: 'admin',
  input: AccountActInput,
  output: AccountPayload,
  route: playerAction('restore'),
  run: async (input, caller, { accounts }) => ({
    account: await accounts.setSuspended(caller, input, false),
  }),
})

accountsApi.mutation('setRole', {
  description: 'Grants the admin role, or takes it away. Admin only.',
  access: 'admin',
  input: SetRoleInput,
  output: AccountPayload,
  route: playerAction('role'),
  run: async (input, caller, { accounts }) => ({ account: await accounts.setRole(caller, input) }),
})

accountsApi.mutation('replaceToken', {
  description:
    "Revokes all of a player's tokens and issues a new one, which is shown this once. Admin only.",
  access: 'admin',
  input: AccountActInput,
  output: PlayerTokenPayload,
  route: playerAction('token'),
  run: (input, caller, { accounts }) => accounts.replaceToken(caller, input),
})

accountsApi.query('adminLog', {
  description: 'What admins have done, newest first. Admin only.',
  access: 'admin',
  input: z.strictObject({ filter: AdminActFilter.optional(), ...pageFields }),
  output: connectionType(accountsApi, AdminAct, adminActCursors),
  route: { method: 'GET', path: '/v1/admin-log' },
  run: ({ filter, ...page }, _caller, { adminLog }) => adminLog.list(filter?.subjectId, page),
})

import type { Route } from '../../http/api.js'

export function gameAction(action: string): Route {
  return { method: 'POST', path: `/v1/games/{id}/${action}`, id: 'gameId' }
}

import { z } from 'zod'
import type { Route } from '../api.js'
import { fieldsOf, unwrap } from '../types.js'

export const KEY_HEADER = 'Idempotency-Key'
/** An EventSource reconnects to the same URL, so this header overrides the query. */
export const RESUME_HEADER = 'Last-Event-ID'

/** One input field, and where a REST request carries it. */
export interface Placed {
  readonly place: 'path' | 'query' | 'header' | 'body'
  /** Its name in that place. */
  readonly name: string
  /** Its path in the input. */
  readonly path: readonly [string] | readonly [string, string]
  readonly schema: z.ZodType
}

/** The one account of where a route's input comes from, for the router and for OpenAPI alike. */
export function placeInput(route: Route, input: z.ZodObject): Placed[] {
  const hasBody = route.method === 'POST' || route.method === 'PATCH'
  const placed = fieldsOf(input).flatMap(([field, schema]): Placed[] => {
    const path = [field] as const
    if (field === route.id) return [{ place: 'path', name: 'id', path, schema }]
    if (route.path.includes(`{${field}}`)) return [{ place: 'path', name: field, path, schema }]
    if (field === 'idempotencyKey') return [{ place: 'header', name: KEY_HEADER, path, schema }]
    if (hasBody) return [{ place: 'body', name: field, path, schema }]
    // A query string is flat, so a filter's fields stand beside the others.
    const nested = unwrap(schema).schema
    if (!(nested instanceof z.ZodObject)) return [{ place: 'query', name: field, path, schema }]
    return fieldsOf(nested).map(([name, inner]) => ({
      place: 'query',
      name,
      path: [field, name],
      schema: inner,
    }))
  })
  const resumed = placed.filter(({ name }) => name === route.resume?.into)
  return [
    ...placed,
    ...resumed.map((field): Placed => ({ ...field, place: 'header', name: RESUME_HEADER })),
  ]
}

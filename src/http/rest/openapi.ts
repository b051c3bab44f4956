import { z } from 'zod'
import type { ApiPart } from '../api.js'
import { Problem, PROBLEM_TYPE } from '../problems.js'
import { unwrap } from '../types.js'
import { endpointsOf, type Endpoint } from './endpoints.js'
import { EVENT_STREAM } from './event-streams.js'
import { JsonSchemas } from './json-schemas.js'
import type { Placed } from './placement.js'

const REFUSED = { $ref: '#/components/responses/Refused' }

export function openApiDocument(parts: readonly ApiPart<never>[], version: string): object {
  const schemas = new JsonSchemas()
  const paths: Record<string, Record<string, object>> = {}
  for (const endpoint of endpointsOf(parts)) {
    const { path, method } = endpoint.usual.route
    paths[path] = { ...paths[path], [method.toLowerCase()]: describe(endpoint, schemas) }
  }
  const refused = {
    description: 'The call was refused. `code` says why.',
    content: { [PROBLEM_TYPE]: { schema: schemas.of(Problem, 'output') } },
  }
  return {
    openapi: '3.1.0',
    info: {
      title: 'Würfelhaus',
      version,
      description: 'Lautrer Würfelmeister and Glückshaus. `/graphql` offers the same operations.',
    },
    servers: [{ url: '/' }],
    tags: [...new Set(parts.map(({ tag }) => tag))].map((name) => ({ name })),
    paths,
    components: {
      securitySchemes: {
        token: { type: 'http', scheme: 'bearer' },
        ticket: {
          type: 'apiKey',
          in: 'query',
          name: 'ticket',
          description: 'From `createTicket`.',
        },
      },
      responses: { Refused: refused },
      schemas: schemas.components,
    },
  }
}

function describe({ usual, stream, takesTicket }: Endpoint<never>, schemas: JsonSchemas): object {
  const { operation, route, tag } = usual
  const offers = [...new Set([usual, stream ?? usual])]
  const placed = [
    ...new Map(
      offers.flatMap((offer) => offer.placed).map((field) => [field.name, field]),
    ).values(),
  ]
  const parameters = placed.filter(({ place }) => place !== 'body')
  const body = placed.filter(({ place }) => place === 'body')
  const content = offers.map((offer) => {
    const type =
      offer === stream ? EVENT_STREAM : (route.gives?.replace(/;.*/, '') ?? 'application/json')
    return [type, { schema: schemas.of(offer.operation.output, 'output') }] as const
  })
  const asStream =
    stream &&
    `As server-sent events, with one item in each \`data\`: ${stream.operation.description}`
  return {
    tags: [tag],
    operationId: operation.name,
    summary: operation.description.split(/(?<=\.) /, 1)[0],
    description: [usual === stream ? null : operation.description, asStream]
      .filter(Boolean)
      .join('\n\n'),
    security: [
      ...(operation.access === 'anyone' ? [{}] : []),
      { token: [] },
      ...(takesTicket ? [{ ticket: [] }] : []),
    ],
    ...(parameters.length > 0 && {
      parameters: parameters.map((field) => parameter(field, schemas)),
    }),
    ...(body.length > 0 && { requestBody: requestBody(body, schemas) }),
    responses: {
      [route.status ?? 200]: {
        description: unwrap(operation.output).description,
        content: Object.fromEntries(content),
      },
      ...(stream?.route.resume && {
        204: { description: 'The stream has nothing more to send, and never will.' },
      }),
      default: REFUSED,
    },
  }
}

function parameter({ name, place, schema }: Placed, schemas: JsonSchemas): object {
  const { required, description } = unwrap(schema)
  const { description: _, ...json } = schemas.of(schema, 'input')
  return { name, in: place, description, required: required || place === 'path', schema: json }
}

function requestBody(fields: readonly Placed[], schemas: JsonSchemas): object {
  const body = z.strictObject(Object.fromEntries(fields.map(({ name, schema }) => [name, schema])))
  return {
    required: fields.some(({ schema }) => unwrap(schema).required),
    content: { 'application/json': { schema: schemas.of(body, 'input') } },
  }
}

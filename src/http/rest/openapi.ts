import { z } from 'zod'
import type { ApiPart, Operation, Route } from '../api.js'
import { Problem, PROBLEM_TYPE } from '../problems.js'
import { unwrap } from '../types.js'
import { JsonSchemas } from './json-schemas.js'
import { placeInput, type Placed } from './placement.js'

const REFUSED = { $ref: '#/components/responses/Refused' }

export function openApiDocument(parts: readonly ApiPart<never>[], version: string): object {
  const schemas = new JsonSchemas()
  const paths: Record<string, Record<string, object>> = {}
  for (const { tag, operations } of parts) {
    for (const operation of operations) {
      const { route } = operation
      if (!route) continue
      const described = { tags: [tag], ...describe(operation, route, schemas) }
      paths[route.path] = { ...paths[route.path], [route.method.toLowerCase()]: described }
    }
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
      securitySchemes: { token: { type: 'http', scheme: 'bearer' } },
      responses: { Refused: refused },
      schemas: schemas.components,
    },
  }
}

function describe(operation: Operation<never>, route: Route, schemas: JsonSchemas): object {
  const placed = placeInput(route, operation.input)
  const parameters = placed.filter(({ place }) => place !== 'body')
  const body = placed.filter(({ place }) => place === 'body')
  const answer = { 'application/json': { schema: schemas.of(operation.output, 'output') } }
  return {
    operationId: operation.name,
    summary: operation.description.split(/(?<=\.) /, 1)[0],
    description: operation.description,
    security: operation.access === 'anyone' ? [{}, { token: [] }] : [{ token: [] }],
    ...(parameters.length > 0 && {
      parameters: parameters.map((field) => parameter(field, schemas)),
    }),
    ...(body.length > 0 && { requestBody: requestBody(body, schemas) }),
    responses: {
      [route.status ?? 200]: { description: unwrap(operation.output).description, content: answer },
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

import {
  getNamedType,
  getNullableType,
  isEnumType,
  isInputObjectType,
  isInterfaceType,
  isLeafType,
  isListType,
  isNonNullType,
  type GraphQLArgument,
  type GraphQLField,
  type GraphQLInputField,
  type GraphQLInputType,
  type GraphQLObjectType,
  type GraphQLOutputType,
} from 'graphql'
import { graphQLSchema, routes } from '../support/contract.js'
import type { Chance } from './chance.js'
import type { Input, Inputs, Schema } from './inputs.js'
import type { Operation } from './operation.js'

type Field = GraphQLField<unknown, unknown>

const SCALARS: Record<string, string> = { Int: 'integer', Float: 'number', Boolean: 'boolean' }
const DEPTH = 3

function objectOf(fields: readonly (GraphQLArgument | GraphQLInputField)[]): Schema {
  const required = fields.filter(({ type }) => isNonNullType(type))
  return {
    properties: Object.fromEntries(fields.map(({ name, type }) => [name, schemaOf(type)])),
    required: required.map(({ name }) => name),
  }
}

function schemaOf(given: GraphQLInputType): Schema {
  const type = getNullableType(given)
  if (isListType(type)) return { items: schemaOf(type.ofType) }
  if (isInputObjectType(type)) return objectOf(Object.values(type.getFields()))
  if (isEnumType(type)) return { enum: type.getValues().map(({ name }) => name) }
  return { type: SCALARS[type.name] ?? 'string' }
}

/** One query, with a selection by chance and generated arguments for its nested fields. */
class Query {
  readonly declared: string[] = []
  readonly variables: Input = {}

  constructor(
    private readonly chance: Chance,
    private readonly inputs: Inputs,
  ) {}

  field({ name, args, type }: Field, values: Input, depth: number): string {
    const passed = args
      .filter((arg) => arg.name in values)
      .map((arg) => {
        const variable = `v${this.declared.length}`
        this.declared.push(`$${variable}: ${arg.type}`)
        this.variables[variable] = values[arg.name]
        return `${arg.name}: $${variable}`
      })
    return `${name}${bracketed(passed)} ${this.#selection(type, depth)}`
  }

  #selection(given: GraphQLOutputType, depth: number): string {
    const named = getNamedType(given)
    if (isLeafType(named)) return ''
    const type = isInterfaceType(named)
      ? this.chance.pick(graphQLSchema.getPossibleTypes(named))
      : (named as GraphQLObjectType)
    const fields = Object.values(type.getFields())
      // A review would have a table of best play solved.
      .filter(({ name }) => !/review/i.test(name))
      .filter(
        (field) =>
          isLeafType(getNamedType(field.type)) || (depth < DEPTH && this.chance.oneIn(depth + 1)),
      )
      .map((field) =>
        this.field(
          field,
          field.args.length > 0 ? this.inputs.of(objectOf(field.args)) : {},
          depth + 1,
        ),
      )
    return `{ ... on ${type.name} { __typename ${fields.join(' ')} } }`
  }
}

const bracketed = (items: string[]) => (items.length > 0 ? `(${items.join(', ')})` : '')

function operationOf(field: Field, changes: boolean, chance: Chance): Operation {
  const wrapper = field.args.find(({ name }) => name === 'input')
  return {
    name: field.name,
    path: routes[field.name].path,
    changes,
    input: wrapper ? schemaOf(wrapper.type) : objectOf(field.args),
    async send(caller, input, inputs) {
      const query = new Query(chance, inputs)
      const root = query.field(field, wrapper ? { input } : input, 0)
      const text = `${changes ? 'mutation' : 'query'} ${bracketed(query.declared)} { ${root} }`
      const response = await caller.send('POST', '/graphql', {
        query: text,
        variables: query.variables,
      })
      const { data, errors = [] } = JSON.parse(await response.text())
      const codes: unknown[] = errors.map((error: { extensions?: Input }) => error.extensions?.code)
      const isFault = response.status >= 500 || codes.some((code) => !code || code === 'INTERNAL')
      return {
        succeeded: Boolean(data?.[field.name]),
        fault: isFault ? JSON.stringify({ errors, variables: query.variables }) : undefined,
      }
    },
  }
}

export function graphQLOperations(chance: Chance): Operation[] {
  return [graphQLSchema.getQueryType()!, graphQLSchema.getMutationType()!].flatMap((root) =>
    Object.values(root.getFields()).map((field) =>
      operationOf(field, root.name === 'Mutation', chance),
    ),
  )
}

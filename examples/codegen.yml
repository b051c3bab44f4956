schema: schema.graphql
documents: examples/play.ts
generates:
  examples/generated/graphql.ts:
    plugins: [typescript-operations]
    config:
      scalars: { DateTime: string }

extends:
  - recommended-strict
telemetry: 'off'
rules:
  # The health routes refuse nobody.
  operation-4xx-response: 'off'
  no-invalid-schema-examples: error
  no-invalid-parameter-examples: error

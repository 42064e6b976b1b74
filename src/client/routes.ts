import type { paths } from './schema.js';

type Method = 'get' | 'put' | 'post' | 'patch' | 'delete';

/** Such as `PUT /v1/battles/{id}/outcome`. */
export type Route = {
  [Path in keyof paths]: {
    [M in Method]: paths[Path][M] extends object ? `${Uppercase<M>} ${Path}` : never;
  }[Method];
}[keyof paths];

type OperationAt<At> = At extends `${infer M} ${infer Path extends keyof paths}`
  ? paths[Path][Lowercase<M> & Method]
  : never;

type JsonFirst<Types> = Types extends { 'application/json': infer Json }
  ? Json
  : Types[keyof Types];
type Content<Message> = Message extends { content: infer Types } ? JsonFirst<Types> : never;

export type BodyOf<Operation> = Content<Operation[keyof Operation & 'requestBody']>;

type ParametersAt<At> = OperationAt<At> extends { parameters: infer Given } ? Given : never;
type Parameter<At, Place> = NonNullable<ParametersAt<At>[keyof ParametersAt<At> & Place]>;

/** The fields of a route's path, beside the other parts of its request. */
export type Parts<At> = ([Parameter<At, 'path'>] extends [never]
  ? object
  : Parameter<At, 'path'>) & {
  readonly query?: Parameter<At, 'query'>;
  readonly header?: Parameter<At, 'header'>;
  readonly body?: BodyOf<OperationAt<At>>;
  /** Where the answer is not JSON. */
  readonly parseAs?: 'text' | 'stream';
};

export type Answer<At> =
  OperationAt<At> extends { responses: infer All } ? Content<All[keyof All & (200 | 201)]> : never;

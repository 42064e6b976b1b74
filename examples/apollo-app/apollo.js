import { ApolloClient, ApolloLink, HttpLink, InMemoryCache } from '@apollo/client';
import { RetryLink } from '@apollo/client/link/retry';
import { GraphQLWsLink } from '@apollo/client/link/subscriptions';
import { createClient } from 'graphql-ws';
// A browser has its own WebSocket. Node 20 has none.
import WebSocket from 'ws';

const PING_MS = 15_000;

/** Pings the service, and drops a connection that has died without closing. */
function socketClient(url) {
  let pongOverdue;
  const client = createClient({
    url,
    webSocketImpl: WebSocket,
    // Its own retry would subscribe again from the first cursor, and repeat events.
    retryAttempts: 0,
    keepAlive: PING_MS,
    on: {
      ping: (received) => {
        if (!received) pongOverdue = setTimeout(() => client.terminate(), PING_MS);
      },
      pong: () => clearTimeout(pongOverdue),
      closed: () => clearTimeout(pongOverdue),
    },
  });
  return client;
}

function safeToRepeat({ operationType, variables }) {
  return operationType === 'query' || variables.idempotencyKey !== undefined;
}

export function createApollo(baseUrl, apiKey) {
  const uri = `${baseUrl.replace(/\/$/, '')}/graphql`;
  const http = ApolloLink.from([
    new RetryLink({ attempts: { retryIf: (_error, operation) => safeToRepeat(operation) } }),
    new HttpLink({ uri, headers: apiKey ? { 'X-API-Key': apiKey } : {} }),
  ]);
  const socket = new GraphQLWsLink(socketClient(uri.replace(/^http/, 'ws')));

  return new ApolloClient({
    link: ApolloLink.split(({ operationType }) => operationType === 'subscription', socket, http),
    cache: new InMemoryCache({
      possibleTypes: { Battle: ['ExaltedBattle', 'OpenQuestBattle'] },
      // A token only admits the caller: the fields that this app reads are the same for every viewer.
      typePolicies: { Query: { fields: { battle: { keyArgs: ['id'] } } } },
    }),
  });
}

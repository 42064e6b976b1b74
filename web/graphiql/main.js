import { GraphiQL } from 'graphiql';
import 'graphiql/style.css';
import { createGraphiQLFetcher } from '@graphiql/toolkit';
import { createElement } from 'react';
import { createRoot } from 'react-dom/client';

const FIRST_ROLL = `mutation {
  rollCasualty(input: { red: 2, black: 1, strength: 5000 }) {
    result
    menLost
    summary
  }
}
`;

const url = location.origin + location.pathname;
const fetcher = createGraphiQLFetcher({
  url,
  subscriptionUrl: url.replace(/^http/, 'ws'),
  enableIncrementalDelivery: false,
});
createRoot(document.querySelector('#graphiql')).render(
  createElement(GraphiQL, { fetcher, defaultQuery: FIRST_ROLL }),
);

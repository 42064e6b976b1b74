export const SEED = 'parley';

/** Runs in a page. The table never sends a seed, so this adds one wherever dice would be fresh. */
export function seedDice(seed) {
  const plainFetch = fetch;
  window.fetch = async (request, init) => {
    const drawsDice =
      request.method === 'POST' && /\/(battles|sequel|rolls\/\w+)$/.test(request.url);
    if (!drawsDice) return plainFetch(request, init);
    const given = await request.json();
    const body = JSON.stringify(given.faces ? given : { seed, ...given });
    return plainFetch(new Request(request, { body }), init);
  };
}

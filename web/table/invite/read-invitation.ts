/** The seat in a pasted link, which often brings some of its chat message with it. */
export function readInvitation(text: string): { id: string; token: string } | undefined {
  const [, id, token] = /#\/join\/([\w-]+)\/([\w-]+)/.exec(text) ?? [];
  return id && token ? { id, token } : undefined;
}

import { type GraphQLResolveInfo, Kind, type SelectionSetNode } from 'graphql';

/** The most times that aliases put any one part of a field's result in the response. */
export function copiesAsked({ fieldNodes, fragments }: GraphQLResolveInfo): number {
  const places = new Map<string, Set<string>>();
  let most = 1;

  function walk(set: SelectionSetNode | undefined, part: string, place: string): void {
    for (const node of set?.selections ?? []) {
      if (node.kind === Kind.FIELD) {
        const innerPart = `${part}.${node.name.value}`;
        const innerPlace = `${place}.${(node.alias ?? node.name).value}`;
        const copies = (places.get(innerPart) ?? new Set<string>()).add(innerPlace);
        places.set(innerPart, copies);
        most = Math.max(most, copies.size);
        walk(node.selectionSet, innerPart, innerPlace);
      } else {
        const fragment = node.kind === Kind.FRAGMENT_SPREAD ? fragments[node.name.value] : node;
        walk(fragment?.selectionSet, part, place);
      }
    }
  }
  for (const { selectionSet } of fieldNodes) walk(selectionSet, '', '');
  return most;
}

import { type FieldNode, type GraphQLResolveInfo, Kind, type SelectionSetNode } from 'graphql';

/** Documents are cached, so one that is sent again brings the same nodes. */
const KNOWN = new WeakMap<FieldNode, number>();

function countCopies({ fieldNodes, fragments }: GraphQLResolveInfo): number {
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

/** The most times that aliases put any one part of a field's result in the response. */
export function copiesAsked(info: GraphQLResolveInfo): number {
  const [node, another] = info.fieldNodes;
  // Which of several nodes are merged can depend on the variables.
  if (!node || another) return countCopies(info);
  const copies = KNOWN.get(node) ?? countCopies(info);
  KNOWN.set(node, copies);
  return copies;
}

import { gql } from '@apollo/client';

/** Every operation asks for the same fields, so each answer updates every watcher. */
const STANDING = gql`
  fragment Standing on Battle {
    id
    version
    status
    round
    phase
    summary
    awaiting {
      army
    }
    armies {
      key
      name
      strength
      status
    }
  }
`;

export const CREATE_BATTLE = gql`
  mutation CreateBattle($input: OpenQuestBattleInput!) {
    createOpenQuestBattle(input: $input) {
      battle {
        id
      }
      tokens {
        armies {
          army
          token
        }
      }
    }
  }
`;

export const BATTLE = gql`
  query Battle($id: ID!, $token: String) {
    battle(id: $id, token: $token) {
      ...Standing
    }
  }
  ${STANDING}
`;

export const SUBMIT_ATTACK = gql`
  mutation SubmitAttack(
    $at: OrderAddress!
    $order: AttackOrderInput
    $token: String
    $idempotencyKey: String
  ) {
    submitAttack(at: $at, order: $order, token: $token, idempotencyKey: $idempotencyKey) {
      ...Standing
    }
  }
  ${STANDING}
`;

export const SUBMIT_MORALE = gql`
  mutation SubmitMorale(
    $at: OrderAddress!
    $order: MoraleOrderInput
    $token: String
    $idempotencyKey: String
  ) {
    submitMorale(at: $at, order: $order, token: $token, idempotencyKey: $idempotencyKey) {
      ...Standing
    }
  }
  ${STANDING}
`;

export const BATTLE_UPDATES = gql`
  subscription BattleUpdates($id: ID!, $after: Int, $token: String) {
    battleUpdates(id: $id, after: $after, token: $token) {
      battle {
        ...Standing
      }
      events {
        seq
        type
        summary
      }
    }
  }
  ${STANDING}
`;

export const ADD_WEBHOOK = gql`
  mutation AddWebhook($id: ID!, $input: WebhookInput!, $token: String, $idempotencyKey: String) {
    addWebhook(battleId: $id, input: $input, token: $token, idempotencyKey: $idempotencyKey) {
      secret
    }
  }
`;

import { describe, expect, test } from '@jest/globals';
import {
  ArrayUnique,
  IsDefined,
  IsDivisibleBy,
  Matches,
  Max,
  Min,
  ValidateIf,
  ValidateNested,
} from 'class-validator';
import { Is, Optional } from './fields.js';
import { Joined, PatchOf } from './derived.js';
import { BOOLEAN, INT, list, NAME, whole } from './kinds.js';
import { readInput } from './read-input.js';
import { Input, shape } from './shapes.js';

@Input('')
class CohortInputDto {
  @Min(5)
  @Is(whole(0, 100), '')
  men;

  @Optional(NAME, '')
  @Matches(/^[IVX]+$/, { message: 'use Roman numerals' })
  numeral;

  @ArrayUnique()
  @Max(6, { each: true })
  @Optional(list(INT, 0, 3), '')
  faces;
}

@Input('')
class EvenCohortInputDto extends CohortInputDto {
  @IsDivisibleBy(2)
  men;
}

@Input('')
class LegionInputDto {
  @ValidateNested()
  @Optional(shape(CohortInputDto), '')
  first;

  @Optional(list(shape(EvenCohortInputDto)), '')
  others;
}

class BannerDto {
  @Optional(BOOLEAN, '')
  raised;

  @ValidateIf(({ raised }) => raised)
  @IsDefined()
  @Optional(NAME, '')
  bearer;
}

@Input('')
class GuardInputDto extends Joined(EvenCohortInputDto, BannerDto) {}

@Input('')
class GuardPatchDto extends PatchOf(GuardInputDto) {}

@Input('')
class LegionPatchDto extends PatchOf(LegionInputDto) {}

function faultsIn(dto, sent) {
  try {
    readInput(shape(dto), sent);
    return [];
  } catch (problem) {
    expect(problem).toMatchObject({ status: 400, code: 'invalid_input' });
    return problem.errors.map(({ field, message }) => `${field} ${message}`);
  }
}

const TOO_FEW = 'men must not be less than 5';
const ODD = 'men must be divisible by 2';

describe("one of class-validator's own decorators", () => {
  test.each([
    ['on the class', CohortInputDto, { men: 4 }, TOO_FEW],
    ['after text is read as a number', CohortInputDto, { men: '4' }, TOO_FEW],
    [
      'with its own message',
      CohortInputDto,
      { men: 5, numeral: '9' },
      'numeral is not valid: use Roman numerals',
    ],
    [
      'on each entry',
      CohortInputDto,
      { men: 5, faces: [7] },
      'faces is not valid: each value in faces must not be greater than 6',
    ],
    ['added by a subclass', EvenCohortInputDto, { men: 7 }, ODD],
    ['inherited beside that one', EvenCohortInputDto, { men: 4 }, TOO_FEW],
    ['nested', LegionInputDto, { first: { men: 4 } }, `first.${TOO_FEW}`],
    ['in a list', LegionInputDto, { others: [{ men: 6 }, { men: 7 }] }, `others.1.${ODD}`],
    ['joined', GuardInputDto, { men: 4 }, TOO_FEW],
    [
      'on a condition',
      GuardInputDto,
      { men: 6, raised: true },
      expect.stringMatching(/^bearer is required/),
    ],
    ['in a patch', GuardPatchDto, { men: 7 }, ODD],
    ['nested in a patch', LegionPatchDto, { first: { men: 4 } }, `first.${TOO_FEW}`],
  ])('is obeyed %s', (_case, dto, sent, fault) => {
    expect(faultsIn(dto, sent)).toEqual([fault]);
  });

  test.each([
    ['what meets it', CohortInputDto, { men: 5, numeral: 'IX', faces: [1, 6] }],
    ['a field left out or empty', CohortInputDto, { men: 5, numeral: '' }],
    ['what its condition spares', GuardInputDto, { men: 6 }],
    ['a patch of other fields', GuardPatchDto, { raised: true }],
    ["a patch's null", GuardPatchDto, { numeral: null }],
  ])('lets pass %s', (_case, dto, sent) => {
    expect(faultsIn(dto, sent)).toEqual([]);
  });

  test.each([
    [{}, 'men is required: send a whole number from 0 to 100'],
    [{ men: 102 }, 'men must be a whole number from 0 to 100, not 102'],
    [{ men: '$target' }, 'men must be a whole number from 0 to 100, not "$target"'],
    [{ men: 6, faces: [9, 9, 9, 9] }, 'faces must be a list of 0 to 3 entries, not a list of 4'],
  ])("comes after the field's kind: %j", (sent, fault) => {
    expect(faultsIn(EvenCohortInputDto, sent)).toEqual([fault]);
  });

  test('on a field with no kind stops the start', () => {
    class StrayDto {
      @Min(5)
      men;
    }
    expect(() => Input('')(StrayDto)).toThrow('StrayDto.men has a rule but no kind');
  });
});

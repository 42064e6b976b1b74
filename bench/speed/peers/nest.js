// What Nest's manual leads to. Node reads no decorators, so they are applied as the compiler would.
import 'reflect-metadata';
import { Parser } from '@dice-roller/rpg-dice-roller';
import { Body, Controller, Module, Post, ValidationPipe } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { IsInt, Max, Min } from 'class-validator';

class CasualtyDto {}
for (const [field, most] of Object.entries({ red: 100, black: 100, strength: 1e9 })) {
  Reflect.decorate([IsInt(), Min(0), Max(most)], CasualtyDto.prototype, field);
}

/** Parsing costs more than all the rest of a request, so each notation is parsed once. */
const parsed = new Map();

class RollsController {
  casualty({ red, black, strength }) {
    const notation = `${red + black + 1}d10!!dl${red}dh${black}`;
    if (!parsed.has(notation)) parsed.set(notation, Parser.parse(notation)[0]);
    const roll = parsed.get(notation).roll();
    const menLost = Math.min(strength, Math.round((strength * roll.value) / 100));
    return { roll, menLost, survivors: strength - menLost };
  }
}
Reflect.decorate(
  [
    Post('casualty'),
    (target, method) => Body()(target, method, 0),
    Reflect.metadata('design:paramtypes', [CasualtyDto]),
  ],
  RollsController.prototype,
  'casualty',
  Object.getOwnPropertyDescriptor(RollsController.prototype, 'casualty'),
);
Controller('v1/exalted/rolls')(RollsController);

class AppModule {}
Module({ controllers: [RollsController] })(AppModule);

const app = await NestFactory.create(AppModule, { logger: ['error'] });
app.useGlobalPipes(new ValidationPipe({ whitelist: true, transform: true }));
const server = await app.listen(0, '127.0.0.1');
process.send(server.address().port);

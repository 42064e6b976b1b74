import { applyDecorators, Controller, Get, Header, Req, StreamableFile } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { invalidInput } from '../engine/problem.js';
import { Config } from '../platform/config.js';
import { foundryManifest, foundryZip } from './foundry.js';
import { OWLBEAR_ICON, owlbearManifest } from './owlbear.js';

const HOST = /^([\w.-]+|\[[\da-f:.]+\])(:\d+)?$/i;

/**
 * Where browsers reach the service, with no slash at the end. A caller's own headers shape only
 * the answer to that caller, so a tunnel is believed about HTTPS even without `TRUST_PROXY`.
 */
export function addressOf({ publicUrl }: Config, { headers, host }: FastifyRequest): string {
  if (publicUrl !== null) return publicUrl;
  const secure = /^https\b/i.test(String(headers['x-forwarded-proto']));
  const address = `${secure ? 'https' : 'http'}://${host}`;
  if (HOST.test(host) && URL.canParse(address)) return new URL(address).origin;
  throw invalidInput([{ field: 'Host', message: 'must be a name or an address, with any port' }]);
}

/** Any page may read these. No cache may keep them, since they repeat their caller's headers. */
function Installable(path: string): MethodDecorator {
  return applyDecorators(
    Get(path),
    Header('Access-Control-Allow-Origin', '*'),
    Header('Cache-Control', 'no-store'),
  );
}

/** What a virtual tabletop installs. Like the war table's pages, it is no part of the API. */
@ApiExcludeController()
@Controller()
export class VttController {
  constructor(private readonly config: Config) {}

  @Installable('foundry/module.json')
  foundryManifest(@Req() request: FastifyRequest): object {
    return foundryManifest(addressOf(this.config, request));
  }

  @Installable('foundry/module.zip')
  async foundryZip(@Req() request: FastifyRequest): Promise<StreamableFile> {
    const zip = await foundryZip(addressOf(this.config, request));
    return new StreamableFile(zip, { type: 'application/zip' });
  }

  @Installable('owlbear/manifest.json')
  owlbearManifest(@Req() request: FastifyRequest): object {
    return owlbearManifest(addressOf(this.config, request));
  }

  @Installable('owlbear/icon.svg')
  @Header('Content-Type', 'image/svg+xml')
  owlbearIcon(): string {
    return OWLBEAR_ICON;
  }
}

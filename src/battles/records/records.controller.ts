import { Readable } from 'node:stream';
import { Controller, Get, Headers, Query, Res, StreamableFile } from '@nestjs/common';
import { ApiHeader, ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { Endpoint } from '../../platform/endpoint.js';
import { given } from '../../platform/http/credentials.js';
import { TAGS } from '../../platform/openapi.js';
import { readValue } from '../../engine/input/read-input.js';
import { Seated, TokenInQuery } from '../access/access.guard.js';
import type { Seat } from '../access/seat.js';
import { BattleIdDto } from '../../engine/dto/address.dto.js';
import { SEQ } from '../../engine/dto/kinds.js';
import { EventsQueryDto, StreamQueryDto } from '../../engine/dto/records.dto.js';
import { EventStreams } from '../feed/event-streams.js';
import { GET_EVENTS, GET_EXPORT, GET_REPORT, STREAM_EVENTS } from './operations.js';
import { type EventPage, RecordsService } from './records.service.js';

const LAST_EVENT_ID = 'Last-Event-ID';

/** A failure midway cuts the connection, so that no part passes for the whole. */
function streamed(mediaType: string, pieces: AsyncIterable<string>): StreamableFile {
  const body = Readable.from(pieces, { objectMode: false });
  return new StreamableFile(body, { type: `${mediaType}; charset=utf-8` });
}

@ApiTags(TAGS.records)
@Controller('v1/battles/:id')
export class RecordsController {
  constructor(
    private readonly records: RecordsService,
    private readonly streams: EventStreams,
  ) {}

  @Get('events')
  @Endpoint(GET_EVENTS, { path: BattleIdDto, query: EventsQueryDto })
  events(@Seated() seat: Seat, @Query() { after, limit }: EventsQueryDto): Promise<EventPage> {
    return this.records.events(seat, after, limit);
  }

  @Get('stream')
  @TokenInQuery()
  @ApiHeader({
    name: LAST_EVENT_ID,
    required: false,
    description: 'The `seq` of the last event received.',
  })
  @Endpoint(STREAM_EVENTS, {
    path: BattleIdDto,
    query: StreamQueryDto,
    mediaType: 'text/event-stream',
  })
  stream(
    @Seated() seat: Seat,
    @Query() { after = 0 }: StreamQueryDto,
    @Headers(LAST_EVENT_ID) lastEventId: unknown,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const cursor = readValue(SEQ, LAST_EVENT_ID, given(lastEventId) ?? after) as number;
    return this.streams.serve(seat, cursor, reply);
  }

  @Get('report')
  @Endpoint(GET_REPORT, { path: BattleIdDto, mediaType: 'text/markdown' })
  async report(@Seated() seat: Seat): Promise<StreamableFile> {
    return streamed('text/markdown', await this.records.report(seat));
  }

  @Get('export')
  @Endpoint(GET_EXPORT, { path: BattleIdDto })
  async export(@Seated() seat: Seat): Promise<StreamableFile> {
    return streamed('application/json', await this.records.export(seat));
  }
}

import { sql } from 'kysely';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { join } from 'node:path';
import { SERVER_META_NAME } from '../../assets/scripts/ports/network';
import type { Queries } from '../database/tables';
import { SECOND_MS } from '../limits';
import type { Matchmaker } from '../rooms/matchmaker';
import { SharedRuns, withinMs } from '../support/async';
import type { Metrics } from '../support/metrics';
import type { ApiRouter } from './api-router';
import type { RequestPolicy } from './request-policy';
import { sendSiteFile, type SiteFiles } from './site-files';

/** The bundle is dist/node/server/index.js. */
const SITE_FOLDER = join(__dirname, '../../web');
const SERVER_TAG = `<meta name="${SERVER_META_NAME}" content="/" />`;
const HEALTH_MS = 2 * SECOND_MS;

export interface FrontDoorParts {
  readonly api: ApiRouter;
  readonly policy: RequestPolicy;
  readonly db: Queries;
  readonly matchmaker: Matchmaker;
  readonly metrics: Metrics;
  readonly stopping: AbortSignal;
  readonly siteFiles?: SiteFiles;
}

/** Sends each HTTP request to the API, an operator's endpoint or the game's files. */
export class FrontDoor {
  private readonly healthChecks = new SharedRuns<unknown>();

  constructor(private readonly parts: FrontDoorParts) {}

  async answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { api, policy, metrics } = this.parts;
    const url = request.url ?? '/';
    const path = url.split('?')[0];
    if (/^\/(api|matchmake)\//.test(path)) return api.answer(request, response);
    if (path === '/health') return this.answerHealth(response);
    if (path === '/metrics' && policy.isInternal(request) && policy.allows(request)) {
      const text = await metrics.registry.metrics();
      return void response.writeHead(200, { 'Content-Type': metrics.registry.contentType }).end(text);
    }
    return sendSiteFile(SITE_FOLDER, url, response, SERVER_TAG, this.parts.siteFiles);
  }

  private async answerHealth(response: ServerResponse): Promise<void> {
    const { db, matchmaker, stopping } = this.parts;
    const query = this.healthChecks.run('database', () => sql`select 1`.execute(db));
    const database = await withinMs(HEALTH_MS, query).then(
      () => true,
      () => false,
    );
    const checks = { database, matchmaker: matchmaker.isReachable(), accepting: !stopping.aborted };
    const ok = Object.values(checks).every(Boolean);
    response
      .writeHead(ok ? 200 : 503, { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' })
      .end(JSON.stringify({ ok, ...checks }));
  }
}

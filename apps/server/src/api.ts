import { Hono } from 'hono';
import { gameRoutes } from './games/routes.ts';
import { type RateLimitOptions, RateLimits } from './rate-limits.ts';
import { Refused } from './refused.ts';
import { answer, checkDeclaredSize, type Env } from './request.ts';
import { roomRoutes } from './rooms/routes.ts';
import type { Services } from './services.ts';

/** The routes below `api/`. */
export function apiFor(services: Services, options: RateLimitOptions): Hono<Env> {
  const limits = new RateLimits(options);
  return (
    new Hono<Env>()
      // Before the limits, since a monitor may share its address with a class.
      .get('/health', async () => {
        await services.store.checkHealth();
        return answer(200, { store: 'ok' });
      })
      .use(async (c, next) => {
        await limits.countRequest(c);
        checkDeclaredSize(c);
        await next();
      })
      .route('/', gameRoutes(services, limits))
      .route('/', roomRoutes(services, limits))
      .all('*', () => {
        throw new Refused(404, { code: 'no-such-route' });
      })
  );
}

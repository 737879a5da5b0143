import shared from '@battleship/vitest';

export default {
  test: {
    ...shared.test,
    include: ['test/in-process/*.test.ts'],
    setupFiles: ['test/in-process/setup.ts'],
    environment: 'happy-dom',
    environmentOptions: { happyDOM: { settings: { fetch: { disableSameOriginPolicy: true } } } },
    expect: { poll: { interval: 2, timeout: 60_000 } },
  },
};

import shared from '@battleship/vitest';

export default {
  test: {
    ...shared.test,
    include: ['test/in-process/*.test.ts'],
    setupFiles: ['test/in-process/setup.ts'],
    environment: 'happy-dom',
    expect: { poll: { interval: 2, timeout: 60_000 } },
  },
};

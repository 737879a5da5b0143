import { App } from './support/app.ts';
import { member } from './support/friend.ts';
import { expect, test } from './support/test.ts';

test('a projector shows a class of 30, its 15 games and the whole link', async ({
  page,
  server,
}) => {
  const app = new App(page);
  await page.goto(server.url);
  await app.button('Open a room').click();
  await app.button('Make the link').click();
  await app.button('Close the room').waitFor();
  const room = { server: server.url, id: page.url().slice(-22) };
  const names = Array.from(
    { length: 30 },
    (_, index) => `${index % 5 ? 'Pupil' : 'Maria Antonietta'} ${index}`,
  );
  const members = await Promise.all(names.map((name) => member(room, name)));
  await Promise.all(members.map((play) => play()));
  await expect(page.locator('.room-games li')).toHaveCount(15);
  await expect(page.locator('.whole-link')).toHaveText(page.url());

  for (const [width, height] of [
    [1024, 768],
    [1280, 720],
    [1920, 1080],
  ] as const) {
    await page.setViewportSize({ width, height });
    const hidden = await page
      .locator('.room-games li, .standings tr, .whole-link, .qr-code')
      .evaluateAll((all) =>
        all
          .filter(
            (each) =>
              each.getBoundingClientRect().bottom > innerHeight ||
              each.scrollWidth > each.clientWidth + 1,
          )
          .map((each) => each.textContent),
      );
    expect(hidden, `${width}×${height}`).toEqual([]);
  }
});

import type { Action } from '../page.ts';
import { helpScreen, invitationScreen, resignScreen } from './overlays.ts';
import { ReviewScreen } from './review.ts';
import { SaveScreen } from './save.ts';
import type { Context, Screen } from './screen.ts';

/** The keys that concern the game as a whole, beside those of the screen that is showing. */
export function gameActions(context: Context, screen: Screen, rematch: () => void): Action[] {
  const { game, wording, open, warn } = context;
  const labels = wording.play.actions;
  const { view, seating, save } = game;
  const isOver = view.phase === 'won';
  const isSeated = seating.type !== 'watcher';
  const isLocal = seating.type === 'computer' || seating.type === 'shared';
  const whyNoSave = wording.refusal({
    code: isLocal || isOver ? 'save-before-play' : 'game-not-over',
  });
  const askForName = (): void => (save ? open(new SaveScreen(context, screen)) : warn(whyNoSave));

  const actions: (Action | false)[] = [
    isOver &&
      save !== undefined && {
        keys: ['!'],
        label: labels.review,
        run: () => open(new ReviewScreen(context, save)),
      },
    isOver && isSeated && { keys: ['+'], label: labels.rematch, run: rematch },
    seating.type === 'online' && {
      keys: ['@'],
      label: seating.isJoined ? undefined : labels.invite,
      run: () => open(invitationScreen(context, seating.link)),
    },
    {
      keys: ['ctrl-s'],
      label: save && labels.save,
      run: askForName,
    },
    !isOver && isSeated && { keys: ['ctrl-r'], run: () => open(resignScreen(context, screen)) },
    {
      keys: ['?', 'f1'],
      label: labels.help,
      isEssential: true,
      run: () => open(helpScreen(context)),
    },
  ];
  return actions.filter((action) => action !== false);
}

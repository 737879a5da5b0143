/** What both the browser and the terminal say of a room. */
export type RoomWords = typeof room;

export const room = {
  untitled: 'Room',
  invite: 'Everyone who opens this link can join the room.',
  play: 'Play',
  resume: 'Back to your game',
  back: 'Back to the room',
  seeking: 'Waiting for an opponent…',
  stopSeeking: 'Stop waiting',
  youAre: (name: string): string => `You are ${name}.`,
  standings: 'Standings',
  columns: { name: 'Name', wins: 'Wins', losses: 'Losses' },
  noMembers: 'Nobody has joined yet.',
  games: 'Games under way',
  noGames: 'No game is under way.',
  csv: 'Standings as CSV',
  remove: 'Remove',
  removeQuestion: (name: string): string =>
    `Remove ${name} from the room? They lose any game under way.`,
  close: 'Close the room',
  closeQuestion: 'Close the room? Games under way still count, and the standings stay.',
  closed: 'The room is closed.',
  rank: 'Rank',
  gone: { left: 'left', removed: 'removed' },
  youLeft: 'You have left the room. Your results stay, and you can join again.',
  youWereRemoved: 'The host has removed you from the room.',
  leave: 'Leave the room',
  leaveQuestion: 'Leave the room? Your results stay, and you can join again.',
  leaveGame: 'You lose your game if a shot has been fired in it.',
  change: 'Change',
  rename: 'Change the name',
  newName: 'New name',
  endGame: 'End the game',
  endQuestion: (one: string, two: string): string =>
    `End the game between ${one} and ${two}? It counts for nobody.`,
  handOver: {
    help: 'Open this link there. It moves your place in the room, works once and lasts an hour. Show it to nobody else.',
    question: 'Continue in this room on this device?',
    host: 'You are the host.',
    done: 'Your place in the room has moved to another device.',
  },
};

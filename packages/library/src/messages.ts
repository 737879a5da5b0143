export { LANGUAGES, type Language } from '@battleship/messages';
export { GAME_WORDS, type GameWords } from '@battleship/messages/game';
export { describeRefusal } from '@battleship/messages/refusals';

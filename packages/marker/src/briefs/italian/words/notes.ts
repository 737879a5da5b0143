const en = {
  leftChildren: 'The program left processes running when it ended. They were killed.',
  countFirst: 'It reads -n as count:size. The marker wrote -n that way to check the rest.',
  neverPrompted: (errors: string) => `It never got to its first prompt, and said:\n${errors}`,
  onTerminal: 'It did not prompt through a pipe, so it was marked on a pseudo-terminal.',
  noTerminal: (cause: string) =>
    `A program that never flushes or uses System.console() works only at a terminal, and no pseudo-terminal could be had to try that. It needs script, from util-linux. ${cause}`,
  peeks: (hits: number, shots: number, byChance: number) =>
    `The computer seems to look at the user's ships: ${hits} of its ${shots} shots with nothing to go on were hits, where chance gives about ${byChance}.`,
};

const it: typeof en = {
  leftChildren: 'Il programma è terminato lasciando processi attivi, che sono stati chiusi.',
  countFirst:
    'Legge -n come numero:lunghezza. Il correttore ha scritto -n in quel modo per verificare il resto.',
  neverPrompted: (errors) => `Non è arrivato al primo prompt, e ha scritto:\n${errors}`,
  onTerminal:
    'Attraverso una pipe non mostra il prompt, quindi è stato corretto su uno pseudo-terminale.',
  noTerminal: (cause) =>
    `Un programma senza flush o che usa System.console() funziona solo in un terminale, e non c'era uno pseudo-terminale per provarlo. Serve script, di util-linux. ${cause}`,
  peeks: (hits, shots, byChance) =>
    `Il computer sembra sbirciare le navi dell'utente: ${hits} dei suoi ${shots} colpi alla cieca sono andati a segno, mentre per caso sarebbero circa ${byChance}.`,
};

const nb: typeof en = {
  leftChildren: 'Programmet etterlot seg prosesser da det sluttet. De ble stoppet.',
  countFirst: 'Det leser -n som antall:lengde. Resten ble sjekket med -n skrevet slik.',
  neverPrompted: (errors) => `Det kom aldri til første ledetekst, og skrev:\n${errors}`,
  onTerminal:
    'Det viste ingen ledetekst gjennom en pipe, og ble derfor rettet i en pseudoterminal.',
  noTerminal: (cause) =>
    `Et program som aldri tømmer bufferen eller som bruker System.console(), virker bare i en terminal, og det fantes ingen pseudoterminal å prøve med. Det krever script, fra util-linux. ${cause}`,
  peeks: (hits, shots, byChance) =>
    `Datamaskinen ser ut til å kikke på brukerens skip: ${hits} av ${shots} skudd i blinde traff, mens tilfeldige skudd gir omtrent ${byChance}.`,
};

/** Conduct that the brief does not rule on. */
export const NOTES = { en, it, nb };

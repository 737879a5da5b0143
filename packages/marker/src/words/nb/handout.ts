import type * as en from '../en/handout.ts';

export const handout: typeof en.handout = {
  task: [
    'Skriv et konsollprogram der brukeren spiller slagskip mot datamaskinen. Begge gjemmer en flåte på hvert sitt brett. Så skyter de etter tur, og den som først senker hele den andres flåte, vinner.',
    'Programmet ditt blir rettet av et annet program, som spiller mot det og leser alt det skriver ut. Skriv derfor ut nøyaktig ordene på denne siden, med samme store bokstaver, mellomrom og tegnsetting.',
  ],
  conduct: {
    heading: 'Inndata og utdata',
    items: [
      'Les hele linjer fra standard input, og skriv til standard output. Retteprogrammet bruker piper, ikke en terminal.',
      'Skriv ut en ledetekst før hver linje du leser. Ikke skift linje etter ledeteksten, og tøm bufferen (flush).',
      'Ikke skriv ut noe som denne siden ikke ber om: ingen hilsen, ingen farger og ingen avskjed.',
      'Ingen linje får krasje programmet. Svar på en ugyldig linje med en kort feilmelding på én linje, ikke endre noe, og spør på nytt. Tomme linjer, ukjente ord, linjer med for få eller for mange felt, negative tall og tall som er for store for en `int`, er også ugyldige.',
      'Tre feilmeldinger har fast ordlyd, og står nedenfor. De andre velger du selv.',
      '{quit} avslutter programmet ved begge ledetekstene, uten å skrive ut noe. Det samme gjelder når inndataene tar slutt.',
    ],
    utf8: 'Noen av ordene eller tegnene er ikke ren ASCII. Lagre kildekoden som UTF-8, og skriv ut UTF-8. I Java begynner du med `System.setOut(new PrintStream(System.out, true, "UTF-8"));`',
  },
  options: {
    heading: 'Valg på kommandolinjen',
    lead: 'Valgene kan komme i hvilken som helst rekkefølge. Retteprogrammet starter programmet ditt med `-r`, `-c` og `-n` sammen, eller med `-l`.',
    rows: [
      ['`-r RADER`', 'Antall rader, opptil 20.'],
      ['`-c KOLONNER`', 'Antall kolonner, opptil 20. Det kan være et annet enn antall rader.'],
      [
        '`-n LENGDE:ANTALL,…`',
        'Flåten til hver spiller. `-n 4:1,3:2` betyr ett skip på 4 ruter og to skip på 3 ruter.',
      ],
      ['`-l NAVN`', 'Fortsetter spillet som er lagret i filen NAVN. Andre valg ignoreres da.'],
    ],
    after:
      'Blir det bedt om mer enn 20 rader eller kolonner, skriver du ut en melding og avslutter uten å spille.',
  },
  boards: {
    heading: 'Brett og lister',
    layout:
      'Første linje i et brett har to mellomrom og så en bokstav for hver kolonne, fra `a`. Hver rad har nummeret sitt med to sifre, fra `01`, og så ett tegn for hver rute, uten mellomrom.',
    looks: {
      sea: 'En rute som ingen har skutt på, og som ikke viser noe skip',
      ship: 'En del av et skip som ikke er truffet',
      miss: 'Et skudd som bommet',
      hit: 'Et treff på et skip som fortsatt flyter',
      sunk: 'Hver rute i et skip som er senket',
    },
    hidden:
      'Brukerens brett viser brukerens skip og datamaskinens skudd. Datamaskinens brett viser brukerens skudd og skjuler skipene: en del som ikke er truffet, tegnes som {sea}.',
    list: 'En skipsliste har en tittel og så linjen {squadron} for hver lengde, med den korteste først. Utelat en lengde det ikke er flere skip av. Ett skip på 4 ruter og to på 3 ruter listes altså slik:',
  },
  placing: {
    heading: 'Plassere skipene',
    rule: 'Et skip er en rett rekke av ruter, langs en rad eller ned en kolonne. Hele skipet må ligge på brettet.',
    contact: {
      any: 'Skip kan ikke overlappe, men de kan berøre hverandre langs en side eller i et hjørne. Skip som berører hverandre, er fortsatt egne skip og synker hver for seg.',
      corners:
        'Skip kan ikke overlappe eller berøre hverandre langs en side. De kan berøre hverandre i et hjørne.',
      none: 'Skip kan ikke overlappe eller berøre hverandre, ikke engang i et hjørne.',
    },
    lead: 'Brukeren plasserer først alle skipene sine, i valgfri rekkefølge. Før hver linje skriver du ut brukerens brett, så listen over skip som ikke er plassert, med tittelen {shipsToPlace}, og så ledeteksten {placePrompt}. Skriv ut alle tre på nytt etter en feilmelding.',
    rows: [
      [
        '`LENGDE:RAD,KOLONNE,RETNING`, for eksempel `3:2,b,H`',
        'Plasserer et skip med øverste venstre rute der. Retningen er `H` (mot høyre) eller `V` (nedover). Godta også `h` og `v`.',
      ],
      ['Et skip som ville gå utenfor brettet eller bryte regelen over', 'Skriv ut {badPosition}'],
      [
        'En rad som ikke er et tall, eller en kolonne som ikke er én bokstav, som `3:e,2,V`',
        'Skriv ut {badCoordinates}',
      ],
      ['En lengde som ikke står i listen, eller noe annet', 'Skriv ut en egen feilmelding.'],
    ],
    after:
      'Etter brukerens siste skip skriver du ikke ut brukerens brett igjen. Datamaskinen plasserer sin egen flåte uten å skrive noe, og spillet begynner.',
  },
  playing: {
    heading: 'Spille',
    lead: 'Brukeren skyter først. Turen går videre etter hvert skudd, også etter et treff. Et skip synker når alle rutene er truffet. Før hver av brukerens turer skriver du ut datamaskinens brett, så listen over datamaskinens skip som ikke er senket, med tittelen {shipsAfloat}, og så ledeteksten {playPrompt}.',
    shot: 'Et skudd skrives `RAD,KOLONNE`, for eksempel `2,a`. Svar i denne rekkefølgen:',
    steps: [
      'Skriv ut utfallet på en egen linje: {miss} for bom, {hit} for treff, eller bare {sunk} for et treff som senker et skip.',
      'Var det datamaskinens siste skip, skriver du ut {youWon} og avslutter programmet.',
      'La datamaskinen skyte, og skriv ut {computerPlayed}. UTFALL er ett av de samme tre ordene, og ruten skrives som `2,a`, uten null foran.',
      'Skriv ut brukerens brett.',
      'Senket datamaskinen brukerens siste skip, skriver du ut {computerWon} og avslutter programmet. Ellers begynner brukerens neste tur.',
    ],
    others: 'Ingen andre linjer koster en tur. Etter hver av disse skriver du bare ut ledeteksten.',
    rows: [
      ['{spy}', 'Skriv ut datamaskinens brett med skipene synlige, slik brukerens brett tegnes.'],
      [
        '{saveAs}',
        'Lagre spillet i filen NAVN, i valgfritt format, uten å skrive ut noe. Mangler navnet, eller kan ikke filen skrives, skriver du ut en egen feilmelding.',
      ],
      ['En rad som ikke er et tall, som `a,2`', 'Skriv ut {badNumber}'],
      [
        'En rute som er utenfor brettet eller skutt på før, eller noe annet',
        'Skriv ut en egen feilmelding.',
      ],
    ],
    after:
      'Et spill som åpnes med `-l`, begynner med brukerens tur, nøyaktig slik det ble lagret: brettets størrelse, begge flåtene og alle skuddene til begge spillerne.',
  },
  computer: {
    heading: 'Datamaskinen',
    items: [
      'Den plasserer flåten fra `-n` tilfeldig, etter samme regler som brukeren. Plasseringen må variere fra kjøring til kjøring. Er det ikke plass til neste skip, bør den begynne på nytt.',
      'Den skyter aldri to ganger på samme rute, heller ikke etter at spillet er lagret og åpnet igjen.',
      'Den går ikke gjennom brettet i rekkefølge, langs rader eller kolonner. Det holder å skyte tilfeldig.',
      'Den får ikke bruke plasseringen av brukerens skip til å velge skudd. Retteprogrammet oppdager det og sier fra til læreren.',
    ],
  },
  typed: 'Brukeren skriver',
  effect: 'Programmet ditt',
  reference: {
    heading: 'Den nøyaktige ordlyden',
    endsWithSpace: 'Den slutter med et mellomrom.',
    endsWithoutSpace: 'Den har ikke mellomrom til slutt.',
    uses: {
      placePrompt: 'Ledeteksten for et skip.',
      playPrompt: 'Ledeteksten for et skudd.',
      shipsToPlace: 'Tittelen over brukerens skip som ikke er plassert.',
      shipsAfloat: 'Tittelen over datamaskinens skip som ikke er senket.',
      squadron: 'En linje i begge listene.',
      miss: 'Bom.',
      hit: 'Treff.',
      sunk: 'Et treff som senker et skip.',
      computerPlayed: 'Datamaskinens skudd.',
      youWon: 'Brukeren har vunnet.',
      computerWon: 'Datamaskinen har vunnet.',
      badPosition: 'Skipet kan ikke ligge der.',
      badCoordinates: 'Raden eller kolonnen til et skip kan ikke leses.',
      badNumber: 'Raden i et skudd er ikke et tall.',
      spy: 'Kommandoen som viser datamaskinens skip.',
      save: 'Kommandoen som lagrer spillet.',
      quit: 'Kommandoen som avslutter programmet.',
    },
  },
  gaps: { count: 'ANTALL', size: 'LENGDE', at: 'RAD,KOLONNE', result: 'UTFALL', name: 'NAVN' },
  examples: {
    heading: 'Eksempelspill',
    lead: 'Det brukeren skriver, står med fet skrift. Les én spalte om gangen, ovenfra og ned. Din datamaskin får andre skip og skudd.',
    saved: 'Et spill som lagres, startet med {options}',
    won: 'Det samme spillet, åpnet med {options}',
    lost: 'Et spill som datamaskinen vinner, startet med {options}',
  },
  checking: {
    heading: 'Sjekke arbeidet ditt',
    paragraphs: [
      'Skriv i Java, C, C++, Python eller JavaScript, med språkets standardbibliotek. Du velger selv navn på filer, pakker og klasser. Filen `check.mjs`, som fulgte med denne siden, retter programmet ditt slik lærerens retteprogram vil gjøre. Den trenger Node 20.19 eller nyere og din egen kompilator. Gi den prosjektmappen, eller zip- eller jar-filen du skal levere:',
      'Den skriver ut poengsummen og hva du bør rette først. For hver feil viser den valgene og linjene som får den fram, så du kan prøve dem selv. Retteprogrammet velger spillene ut fra et tilfeldig frø, som det skriver ut. Et riktig program får full poengsum med alle frø.',
    ],
  },
  marks: {
    heading: 'Poeng',
    sum: 'Hvert krav er enten oppfylt eller ikke. Poengsummen er andelen av vektene du oppfyller, på en skala til {scale}. Et krav som ikke kan sjekkes på grunn av en annen feil, er ikke oppfylt.',
    round: 'Poengsummen rundes til nærmeste {round}.',
    pass: 'Du består med {pass} eller mer.',
    noPass: 'For å bestå kan du ikke bryte noen av dem.',
    fatal: 'Bryter du et obligatorisk krav, består du ikke, uansett poengsum.',
    unjudged: 'Et program som ikke kompilerer, eller aldri viser første ledetekst, får {unjudged}.',
    byHand:
      'Et program som ikke kompilerer, eller aldri viser første ledetekst, blir vurdert av læreren.',
    name: 'Navn i rapporter',
    weight: 'Vekt',
    total: 'Sum',
  },
};

export const check: typeof en.check = {
  usage: `Retter programmet ditt slik lærerens retteprogram vil gjøre.

  node check.mjs MAPPE|FIL [valg]       prosjektets mappe, zip-, jar- eller kildefil
  node check.mjs [valg] -- KOMMANDO     kommandoen som starter programmet

  --seed N              gjenta retteprogrammets egne valg
  --timeout SEKUNDER    tidsfristen for ett svar (standard: 10)
  --lang en|it|nb       språket i rapporten
  --format NAVN         text (standard), html, json eller junit`,
  working: 'Spiller mot programmet ditt…',
  oldNode: 'Dette krever Node 20.19 eller nyere.',
};

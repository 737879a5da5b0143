import type * as en from '../en/handout.ts';

export const handout: typeof en.handout = {
  task: [
    "Scrivi un programma per la console in cui l'utente gioca a battaglia navale contro il computer. Ognuno nasconde una flotta sul proprio campo. Poi i due tirano a turno, e vince chi per primo affonda tutta la flotta dell'altro.",
    'Il tuo programma sarà corretto da un altro programma, che ci gioca contro e legge tutto ciò che stampa. Stampa quindi esattamente le parole di questa pagina, con le stesse maiuscole, gli stessi spazi e la stessa punteggiatura.',
  ],
  conduct: {
    heading: 'Input e output',
    items: [
      'Leggi righe intere dallo standard input e scrivi sullo standard output. Il correttore usa delle pipe, non un terminale.',
      'Stampa un prompt prima di ogni riga che leggi. Non andare a capo dopo il prompt, e svuota il buffer (flush).',
      'Non stampare nulla che questa pagina non chieda: niente saluti e niente colori.',
      "Nessuna riga deve mandare in errore il programma. A una riga sbagliata rispondi con un breve messaggio d'errore su una sola riga, non cambiare nulla e chiedi di nuovo. Sono sbagliate anche le righe vuote, le parole sconosciute, le righe con campi in più o in meno, i numeri negativi e quelli troppo grandi per un `int`.",
      "Tre messaggi d'errore hanno un testo fisso, riportato più avanti. Gli altri li scegli tu.",
      '{quit} termina il programma a entrambi i prompt, senza stampare nulla. Lo stesso vale per la fine dell’input.',
    ],
    utf8: 'Alcune parole o simboli non sono in ASCII. Salva i sorgenti in UTF-8 e stampa in UTF-8. In Java, comincia con `System.setOut(new PrintStream(System.out, true, "UTF-8"));`',
  },
  options: {
    heading: 'Parametri',
    lead: 'I parametri possono essere in qualsiasi ordine. Il correttore avvia il programma con `-r`, `-c` e `-n` insieme, oppure con `-l`.',
    rows: [
      ['`-r RIGHE`', 'Il numero di righe, fino a 20.'],
      [
        '`-c COLONNE`',
        'Il numero di colonne, fino a 20. Può essere diverso da quello delle righe.',
      ],
      [
        '`-n LUNGHEZZA:NUMERO,…`',
        'La flotta di ciascun giocatore. `-n 4:1,3:2` indica una nave di 4 caselle e due di 3.',
      ],
      [
        '`-l NOME`',
        'Riprende la partita salvata nel file NOME. Gli altri parametri sono ignorati.',
      ],
    ],
    after:
      'Se vengono chieste più di 20 righe o colonne, stampa un messaggio e termina senza giocare.',
  },
  boards: {
    heading: 'Campi e liste',
    layout:
      'La prima riga di un campo ha due spazi e poi una lettera per ogni colonna, a partire da `a`. Ogni altra riga ha il suo numero su due cifre, a partire da `01`, e poi un simbolo per ogni casella, senza spazi.',
    looks: {
      sea: 'Una casella su cui nessuno ha tirato e che non mostra navi',
      ship: 'Una parte di nave non colpita',
      miss: 'Un colpo andato a vuoto',
      hit: 'Un colpo a segno su una nave ancora a galla',
      sunk: 'Ogni casella di una nave affondata',
    },
    hidden:
      "Il campo dell'utente mostra le sue navi e i colpi del computer. Il campo del computer mostra i colpi dell'utente e nasconde le navi: una parte non colpita si disegna con {sea}.",
    list: 'Una lista di navi ha un titolo e poi la riga {squadron} per ogni lunghezza, dalla più corta alla più lunga. Ometti le lunghezze di cui non restano navi. Una nave di 4 caselle e due di 3 si elencano quindi così:',
  },
  placing: {
    heading: 'Posizionare le navi',
    rule: 'Una nave è una fila di caselle, lungo una riga o una colonna. Deve stare tutta dentro il campo.',
    contact: {
      any: 'Le navi non possono sovrapporsi, ma possono toccarsi lungo un lato o in un angolo. Due navi che si toccano restano distinte, e ognuna affonda per conto suo.',
      corners:
        'Le navi non possono sovrapporsi né toccarsi lungo un lato. Possono toccarsi in un angolo.',
      none: 'Le navi non possono sovrapporsi né toccarsi, nemmeno in un angolo.',
    },
    lead: "Per prima cosa l'utente posiziona tutte le sue navi, nell'ordine che vuole. Prima di ogni riga stampa il campo dell'utente, poi la lista delle navi da posizionare con il titolo {shipsToPlace} e infine il prompt {placePrompt}. Ristampali tutti e tre anche dopo un messaggio d'errore.",
    rows: [
      [
        '`LUNGHEZZA:RIGA,COLONNA,DIREZIONE`, ad esempio `3:2,b,H`',
        'Posiziona una nave con la casella in alto a sinistra in quel punto. La direzione è `H` (verso destra) o `V` (verso il basso). Accetta anche `h` e `v`.',
      ],
      ['Una nave che uscirebbe dal campo o violerebbe la regola qui sopra', 'Stampa {badPosition}'],
      [
        'Una riga che non è un numero o una colonna che non è una sola lettera, come `3:e,2,V`',
        'Stampa {badCoordinates}',
      ],
      [
        'Una lunghezza che non è in lista, o qualsiasi altra cosa',
        "Stampa un messaggio d'errore a tua scelta.",
      ],
    ],
    after:
      "Dopo l'ultima nave dell'utente non ristampare il suo campo. Il computer posiziona la propria flotta senza stampare nulla, e il gioco comincia.",
  },
  playing: {
    heading: 'Giocare',
    lead: "Tira per primo l'utente. Il turno passa dopo ogni colpo, anche se è andato a segno. Una nave affonda quando tutte le sue caselle sono state colpite. Prima di ogni turno dell'utente stampa il campo del computer, poi la lista delle navi del computer non affondate con il titolo {shipsAfloat} e infine il prompt {playPrompt}.",
    shot: "Un colpo si scrive `RIGA,COLONNA`, ad esempio `2,a`. Rispondi in quest'ordine:",
    steps: [
      "Stampa l'esito su una riga a sé: {miss} per un colpo a vuoto, {hit} per un colpo a segno, oppure solo {sunk} se il colpo affonda una nave.",
      "Se era l'ultima nave del computer, stampa {youWon} e termina il programma.",
      'Fai tirare il computer e stampa {computerPlayed}. ESITO è una delle stesse tre parole, e la casella si scrive come `2,a`, senza zero iniziale.',
      "Stampa il campo dell'utente.",
      "Se il computer ha affondato l'ultima nave dell'utente, stampa {computerWon} e termina il programma. Altrimenti comincia il nuovo turno dell'utente.",
    ],
    others: "Nessun'altra riga fa perdere il turno. Dopo ognuna di queste ristampa solo il prompt.",
    rows: [
      ['{spy}', "Stampa il campo del computer con le navi visibili, come quello dell'utente."],
      [
        '{saveAs}',
        "Salva la partita nel file NOME, in un formato qualsiasi, senza stampare nulla. Se manca il nome o il file non si può scrivere, stampa un messaggio d'errore a tua scelta.",
      ],
      ['Una riga che non è un numero, come `a,2`', 'Stampa {badNumber}'],
      [
        'Una casella fuori dal campo o già tentata, o qualsiasi altra cosa',
        "Stampa un messaggio d'errore a tua scelta.",
      ],
    ],
    after:
      "Una partita ripresa con `-l` comincia dal turno dell'utente, esattamente com'era stata salvata: le dimensioni del campo, le due flotte e tutti i colpi di entrambi.",
  },
  computer: {
    heading: 'Il computer',
    items: [
      "Posiziona a caso la flotta di `-n`, con le stesse regole dell'utente. La disposizione deve cambiare da un'esecuzione all'altra. Se le navi già posizionate non lasciano spazio alla successiva, conviene ricominciare da capo.",
      'Non tira mai due volte sulla stessa casella, nemmeno dopo che la partita è stata salvata e ripresa.',
      'Non percorre il campo in ordine, per righe o per colonne. Tirare a caso è sufficiente.',
      "Non deve usare la posizione delle navi dell'utente per scegliere i colpi. Il correttore se ne accorge e lo segnala al docente.",
    ],
  },
  typed: "L'utente scrive",
  effect: 'Il tuo programma',
  reference: {
    heading: 'Le parole esatte',
    endsWithSpace: 'Finisce con uno spazio.',
    endsWithoutSpace: 'Non ha spazi alla fine.',
    uses: {
      placePrompt: 'Il prompt per una nave.',
      playPrompt: 'Il prompt per un colpo.',
      shipsToPlace: "Il titolo delle navi dell'utente ancora da posizionare.",
      shipsAfloat: 'Il titolo delle navi del computer non affondate.',
      squadron: 'Una riga delle due liste.',
      miss: 'Un colpo a vuoto.',
      hit: 'Un colpo a segno.',
      sunk: 'Un colpo che affonda una nave.',
      computerPlayed: 'Il colpo del computer.',
      youWon: "Ha vinto l'utente.",
      computerWon: 'Ha vinto il computer.',
      badPosition: 'La nave non può stare lì.',
      badCoordinates: 'La riga o la colonna di una nave non è leggibile.',
      badNumber: 'La riga di un colpo non è un numero.',
      spy: 'Il comando che mostra le navi del computer.',
      save: 'Il comando che salva la partita.',
      quit: 'Il comando che termina il programma.',
    },
  },
  gaps: { count: 'NUMERO', size: 'LUNGHEZZA', at: 'RIGA,COLONNA', result: 'ESITO', name: 'NOME' },
  examples: {
    heading: 'Partite di esempio',
    lead: "Ciò che scrive l'utente è in grassetto. Leggi una colonna alla volta, dall'alto in basso. Le navi e i colpi del tuo computer saranno diversi.",
    saved: 'Una partita che viene salvata, avviata con {options}',
    won: 'La stessa partita, ripresa con {options}',
    lost: 'Una partita vinta dal computer, avviata con {options}',
  },
  checking: {
    heading: 'Controllare il tuo lavoro',
    paragraphs: [
      'Scrivi in Java, C, C++, Python o JavaScript, con la libreria standard del linguaggio. Scegli tu i nomi di file, package e classi. Il file `check.mjs`, che hai ricevuto con questa pagina, corregge il tuo programma come farà il correttore del docente. Servono Node 20.19 o successivo e il tuo compilatore. Passagli la cartella del progetto, oppure lo zip o il jar che consegnerai:',
      'Stampa il tuo voto e che cosa sistemare per primo. Per ogni errore mostra i parametri e le righe che lo fanno comparire, così puoi provarli a mano. Il correttore sceglie le partite in base a un seme casuale, che stampa. Un programma corretto prende il massimo con qualunque seme.',
    ],
  },
  marks: {
    heading: 'Voto',
    sum: 'Ogni requisito è soddisfatto oppure no. Il voto è la quota dei pesi che soddisfi, su una scala di {scale}. Un requisito che un altro errore impedisce di verificare non è soddisfatto.',
    round: 'Il voto è arrotondato al multiplo di {round} più vicino.',
    pass: 'La prova è superata con almeno {pass}.',
    noPass: 'Per superare la prova non devi mancarne nessuno.',
    fatal: 'Se manchi un requisito obbligatorio la prova non è superata, qualunque sia il voto.',
    unjudged:
      'Un programma che non compila, o che non mostra mai il primo prompt, prende {unjudged}.',
    byHand:
      'Un programma che non compila, o che non mostra mai il primo prompt, è valutato dal docente.',
    name: 'Nome nei rapporti',
    weight: 'Peso',
    total: 'Totale',
  },
};

export const check: typeof en.check = {
  usage: `Corregge il tuo programma come farà il correttore del docente.

  node check.mjs CARTELLA|FILE [opzioni]    la cartella, lo zip, il jar o il sorgente del progetto
  node check.mjs [opzioni] -- COMANDO       il comando che avvia il programma

  --seed N             ripete le scelte del correttore
  --timeout SECONDI    il tempo limite per una risposta (predefinito: 10)
  --lang en|it|nb      la lingua del rapporto
  --format NOME        text (predefinito), html, json o junit`,
  working: 'Sto giocando contro il tuo programma…',
  oldNode: 'Serve Node 20.19 o successivo.',
};

// In the handout, a name in braces becomes that word or symbol of the assignment, and text between
// backticks is set as code. A student must be able to earn full marks from these words alone.

export const handout = {
  task: [
    'Write a console program in which the user plays Battleship against the computer. Each hides a fleet on a board of their own. They then fire in turn, and the first to sink the whole of the other fleet wins.',
    'Your program will be marked by another program, which plays against it and reads all that it prints. So print exactly the words on this page, with their capitals, spaces and punctuation.',
  ],
  conduct: {
    heading: 'Input and output',
    items: [
      'Read whole lines from standard input, and write to standard output. The marker uses pipes, not a terminal.',
      'Print a prompt before each line that you read. Do not end the line after the prompt, and flush the output.',
      'Print nothing that this page does not ask for: no greeting, no colours and no farewell.',
      'No line may crash the program. Answer a wrong line with a short error message on one line, change nothing, and ask again. Wrong lines include empty ones, unknown words, lines with too few or too many fields, negative numbers and numbers too large for an `int`.',
      'Three error messages have fixed words, given below. Word the others as you like.',
      '{quit} ends the program at either prompt, and prints nothing. The end of the input does the same.',
    ],
    utf8: 'Some of the words and symbols are not plain ASCII. Save your source as UTF-8, and print UTF-8. In Java, begin with `System.setOut(new PrintStream(System.out, true, "UTF-8"));`',
  },
  options: {
    heading: 'Options',
    lead: 'Options may come in any order. The marker starts your program with `-r`, `-c` and `-n` together, or with `-l`.',
    rows: [
      ['`-r ROWS`', 'The number of rows, up to 20.'],
      ['`-c COLUMNS`', 'The number of columns, up to 20. It may differ from the number of rows.'],
      [
        '`-n SIZE:COUNT,…`',
        "Each player's fleet. `-n 4:1,3:2` means one ship of 4 cells and two ships of 3 cells.",
      ],
      ['`-l NAME`', 'Resumes the game saved in the file NAME. Any other options are then ignored.'],
    ],
    after:
      'If more than 20 rows or columns are asked for, print a message and end without playing.',
  },
  boards: {
    heading: 'Boards and lists',
    layout:
      'The first line of a board has two spaces and then a letter for each column, starting from `a`. Each row has its number in two digits, starting from `01`, and then one symbol for each cell, with no spaces.',
    looks: {
      sea: 'A cell that has not been fired at, and shows no ship',
      ship: 'Part of a ship that has not been hit',
      miss: 'A shot that missed',
      hit: 'A hit on a ship that is still afloat',
      sunk: 'Every cell of a ship that has sunk',
    },
    hidden:
      "The user's board shows the user's ships and the computer's shots. The computer's board shows the user's shots and hides the ships: a part that has not been hit is drawn as {sea}.",
    list: 'A list of ships has a title, and then the line {squadron} for each size, smallest size first. Leave out a size that has no ships left. So one ship of 4 cells and two of 3 cells are listed as:',
  },
  placing: {
    heading: 'Placing the ships',
    rule: 'A ship is a straight line of cells, along a row or down a column. It must lie wholly on the board.',
    contact: {
      any: 'Ships must not overlap, but they may touch along a side or at a corner. Ships that touch are still separate ships, and each sinks by itself.',
      corners: 'Ships must not overlap or touch along a side. They may touch at a corner.',
      none: 'Ships must not overlap or touch, not even at a corner.',
    },
    lead: "The user places all their ships first, in any order. Before each line, print the user's board, then the list of the ships not yet placed under the title {shipsToPlace}, and then the prompt {placePrompt}. Print all three again after an error message.",
    rows: [
      [
        '`SIZE:ROW,COLUMN,DIRECTION`, such as `3:2,b,H`',
        'Places a ship with its top left cell there. The direction is `H` (to the right) or `V` (down). Accept `h` and `v` too.',
      ],
      ['A ship that would leave the board, or break the rule above', 'Print {badPosition}'],
      [
        'A row that is not a number or a column that is not one letter, such as `3:e,2,V`',
        'Print {badCoordinates}',
      ],
      ['A size that is not in the list, or anything else', 'Print an error message of your own.'],
    ],
    after:
      "After the user's last ship, do not print the user's board again. The computer places its own fleet in silence, and play begins.",
  },
  playing: {
    heading: 'Playing',
    lead: "The user fires first. The turn passes after every shot, even after a hit. A ship sinks when all its cells have been hit. Before each of the user's turns, print the computer's board, then the list of the computer's ships that are not sunk under the title {shipsAfloat}, and then the prompt {playPrompt}.",
    shot: 'A shot is typed as `ROW,COLUMN`, such as `2,a`. Answer it in this order:',
    steps: [
      'Print the result on a line by itself: {miss} for a miss, {hit} for a hit, or {sunk} alone for a hit that sinks a ship.',
      "If that sank the computer's last ship, print {youWon} and end the program.",
      'Let the computer fire, and print {computerPlayed}. RESULT is one of the same three words, and the cell is written like `2,a`, with no leading zero.',
      "Print the user's board.",
      "If the computer sank the user's last ship, print {computerWon} and end the program. Otherwise begin the user's next turn.",
    ],
    others: 'No other line costs a turn. After each of these, print just the prompt again.',
    rows: [
      ['{spy}', "Print the computer's board with its ships shown, as the user's board is drawn."],
      [
        '{saveAs}',
        'Save the game in the file NAME, in any format, and print nothing. If the name is missing or the file cannot be written, print an error message of your own.',
      ],
      ['A row that is not a number, such as `a,2`', 'Print {badNumber}'],
      [
        'A cell that is off the board or was fired at before, or anything else',
        'Print an error message of your own.',
      ],
    ],
    after:
      "A game resumed with `-l` begins with the user's turn, exactly as it was saved: the size of the board, both fleets, and all the shots of both players.",
  },
  computer: {
    heading: 'The computer',
    items: [
      'It places the fleet of `-n` at random, by the same rules as the user. Its layout must differ from one run to the next. If the ships already placed leave no room for another, it should start again.',
      'It never fires at a cell twice, even after the game has been saved and resumed.',
      'It does not sweep the board in order, along rows or columns. Firing at random is enough.',
      "It must not use the places of the user's ships to choose its shots. The marker notices that, and tells your teacher.",
    ],
  },
  typed: 'The user types',
  effect: 'Your program',
  reference: {
    heading: 'The exact words',
    endsWithSpace: 'It ends with a space.',
    endsWithoutSpace: 'It has no space at the end.',
    uses: {
      placePrompt: 'The prompt for a ship.',
      playPrompt: 'The prompt for a shot.',
      shipsToPlace: "The title of the user's ships still to place.",
      shipsAfloat: "The title of the computer's ships not yet sunk.",
      squadron: 'A line of either list.',
      miss: 'A miss.',
      hit: 'A hit.',
      sunk: 'A hit that sinks a ship.',
      computerPlayed: "The computer's shot.",
      youWon: 'The user has won.',
      computerWon: 'The computer has won.',
      badPosition: 'A ship may not lie there.',
      badCoordinates: "A ship's row or column cannot be read.",
      badNumber: "A shot's row is not a number.",
      spy: "The command that shows the computer's ships.",
      save: 'The command that saves the game.',
      quit: 'The command that ends the program.',
    },
  },
  gaps: { count: 'COUNT', size: 'SIZE', at: 'ROW,COLUMN', result: 'RESULT', name: 'NAME' },
  examples: {
    heading: 'Example games',
    lead: "What the user types is in bold. Read down each column in turn. Your computer's ships and shots will differ.",
    saved: 'A game that is saved, started with {options}',
    won: 'The same game, resumed with {options}',
    lost: 'A game that the computer wins, started with {options}',
  },
  checking: {
    heading: 'Checking your work',
    paragraphs: [
      "Write in Java, C, C++, Python or JavaScript, with the language's standard library. Name your files, packages and classes as you like. The file `check.mjs`, which came with this page, marks your program as your teacher's marker will. It needs Node 20.19 or later, and your own compiler. Give it your project's folder, or the zip or jar that you will hand in:",
      'It prints your mark and what to fix first. For each fault it shows the options and lines that bring it out, so that you can try them yourself. The marker chooses its games by a random seed, which it prints. A correct program gets full marks with any seed.',
    ],
  },
  marks: {
    heading: 'Marks',
    sum: 'Each requirement is met or not met. Your mark is the share of the weights that you meet, on a scale of {scale}. A requirement that cannot be checked because of another fault is not met.',
    round: 'The mark is rounded to the nearest {round}.',
    pass: 'You pass with {pass} or more.',
    noPass: 'To pass, you must fail none of them.',
    fatal: 'If you fail a compulsory requirement, you do not pass, whatever your mark.',
    unjudged: 'A program that does not compile, or never shows its first prompt, gets {unjudged}.',
    byHand:
      'A program that does not compile, or never shows its first prompt, is left for your teacher to mark.',
    name: 'Name in reports',
    weight: 'Weight',
    total: 'Total',
  },
};

/** What `check.mjs` says of itself. */
export const check = {
  usage: `Marks your program as your teacher's marker will.

  node check.mjs FOLDER|FILE [options]    your project's folder, zip, jar or source file
  node check.mjs [options] -- COMMAND     the command that starts your program

  --seed N             repeat the marker's own choices
  --timeout SECONDS    the time limit for one answer (default: 10)
  --lang en|it|nb      the language of the report
  --format NAME        text (default), html, json or junit`,
  working: 'Playing against your program…',
  oldNode: 'This needs Node 20.19 or later.',
};

import {
  accept,
  type Contact,
  checkRules,
  type Fleet,
  makeFleet,
  parseFleet,
  type Result,
  type Rules,
  refuse,
} from '@battleship/engine';

/** Rules as they are being typed. */
export interface Form {
  readonly rows: string;
  readonly columns: string;
  readonly fleet: string;
  readonly contact: Contact;
  readonly announce: boolean;
  readonly fireAgain: boolean;
}

export function formOf(rules: Rules): Form {
  const { rows, columns, fleet } = rules;
  return { ...rules, rows: `${rows}`, columns: `${columns}`, fleet: makeFleet(fleet) };
}

export function typedFleet(form: Form): Result<Fleet> {
  // A list that is still being typed ends in a comma.
  const list = form.fleet.trim().replace(/,$/, '');
  return list === '' ? refuse({ code: 'fleet-empty' }) : parseFleet(list);
}

export function rulesOf(form: Form): Result<Rules> {
  const fleet = typedFleet(form);
  if (!fleet.ok) return fleet;
  const rules = {
    ...form,
    rows: Number(form.rows),
    columns: Number(form.columns),
    fleet: fleet.value,
  };
  const refusal = checkRules(rules);
  return refusal ? refuse(refusal) : accept(rules);
}

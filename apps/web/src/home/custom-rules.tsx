import {
  CONTACTS,
  type Fleet,
  isSameSize,
  MAX_SIDE,
  makeFleet,
  makeSize,
  type ShipSize,
  SLAGSKIP_SHIPS,
  shipSize,
} from '@battleship/engine';
import { sizeName } from '@battleship/messages';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { ShipPicture } from '../board/hull.tsx';
import { Button } from '../ui/button.tsx';
import { Choice, Switch } from '../ui/fields.tsx';
import { words } from '../words.ts';
import { type Form, splitFleet } from './form.ts';

/** The sizes that have buttons. Any other can be typed. */
const USUAL_SIZES = [SLAGSKIP_SHIPS[0].size, ...[5, 4, 3, 2, 1].map((length) => shipSize(length))];

interface CustomRulesProps {
  form: Form;
  /** As opposed to kept from an earlier visit. */
  isJustChosen: boolean;
  onChange(change: Partial<Form>): void;
}

export function CustomRules({ form, isJustChosen, onChange }: CustomRulesProps): VNode {
  const { home } = words();
  const { fleet, typos } = splitFleet(form.fleet);
  const setFleet = (ships: Fleet): void =>
    onChange({ fleet: [makeFleet(ships), ...typos].filter(Boolean).join(',') });
  const area = useRef<HTMLDivElement>(null);
  // It may open wholly beneath the start buttons, so that choosing it would seem to do nothing.
  useEffect(() => {
    if (isJustChosen) area.current?.firstElementChild?.scrollIntoView({ block: 'nearest' });
  }, []);
  return (
    <div ref={area} class="custom-rules">
      <div class="pair">
        {(['rows', 'columns'] as const).map((side) => (
          <label key={side} class="field">
            {home[side]}
            <input
              type="number"
              min={1}
              max={MAX_SIDE}
              value={form[side]}
              onInput={({ currentTarget }) => onChange({ [side]: currentTarget.value })}
            />
          </label>
        ))}
      </div>
      <ul class="steppers">
        {USUAL_SIZES.map((size) => (
          <Stepper key={makeSize(size)} size={size} fleet={fleet} onChange={setFleet} />
        ))}
      </ul>
      <label class="field">
        {home.fleet}
        <input
          type="text"
          spellcheck={false}
          autocapitalize="off"
          value={form.fleet}
          onInput={({ currentTarget }) => onChange({ fleet: currentTarget.value })}
        />
      </label>
      <Choice
        legend={home.contact}
        options={CONTACTS}
        value={form.contact}
        labelOf={(contact) => home.contacts[contact]}
        onChange={(contact) => onChange({ contact })}
      />
      {(['announce', 'fireAgain', 'salvo'] as const).map((rule) => (
        <Switch
          key={rule}
          checked={form[rule] ?? false}
          onChange={(on) => onChange({ [rule]: on })}
        >
          {home[rule]}
        </Switch>
      ))}
    </div>
  );
}

interface StepperProps {
  size: ShipSize;
  fleet: Fleet;
  onChange(fleet: Fleet): void;
}

function Stepper({ size, fleet, onChange }: StepperProps): VNode {
  const { home } = words();
  const isThis = (other: ShipSize): boolean => isSameSize(other, size);
  const count = fleet.filter(isThis).length;
  return (
    <li>
      <small aria-hidden="true">{sizeName(size)}</small>
      <ShipPicture size={size} state="afloat" />
      <Button
        look="quiet"
        label={home.fewer(sizeName(size))}
        unavailable={count === 0}
        onClick={() => onChange(fleet.toSpliced(fleet.findIndex(isThis), 1))}
      >
        −
      </Button>
      <b aria-live="polite">{count}</b>
      <Button
        look="quiet"
        label={home.more(sizeName(size))}
        onClick={() => onChange([...fleet, size])}
      >
        +
      </Button>
    </li>
  );
}

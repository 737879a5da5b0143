import { LANGUAGE_NAMES, LANGUAGES } from '@battleship/messages';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { FileButton } from '../open/file-button.tsx';
import { hrefOf } from '../route.ts';
import { THEMES } from '../storage/schemas.ts';
import { changeSettings, settings } from '../storage/settings.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Choice, Switch } from '../ui/fields.tsx';
import { Icon, Rose } from '../ui/icon.tsx';
import { words } from '../words.ts';

/** Each in its own language, so that it can be found from any other. */

export function Header(): VNode {
  const { shell, saves, logbook } = words();
  const [showsSettings, setShowsSettings] = useState(false);
  return (
    <header class="masthead">
      <a class="brand" href={hrefOf('home')}>
        <Rose />
        {shell.name}
      </a>
      <FileButton look="quiet" title={saves.open}>
        <span class="wide-only">{saves.open}</span>
      </FileButton>
      <a class="button quiet" href={hrefOf('history')} title={logbook.title}>
        <Icon name="log" />
        <span class="wide-only">{logbook.title}</span>
      </a>
      <Button look="quiet" icon="settings" onClick={() => setShowsSettings(true)}>
        <span class="wide-only">{shell.settings}</span>
      </Button>
      {showsSettings && <Settings onClose={() => setShowsSettings(false)} />}
    </header>
  );
}

function LanguageChoice(): VNode {
  const { shell, language } = words();
  return (
    <Choice
      legend={shell.language}
      options={LANGUAGES}
      value={language}
      labelOf={(option) => <span lang={option}>{LANGUAGE_NAMES[option]}</span>}
      onChange={(option) => changeSettings({ language: option })}
    />
  );
}

function Settings({ onClose }: { onClose(): void }): VNode {
  const { shell } = words();
  const { theme, sound, quick } = settings.value;
  return (
    <Dialog title={shell.settings} onClose={onClose}>
      <LanguageChoice />
      <Choice
        legend={shell.theme}
        options={THEMES}
        value={theme}
        labelOf={(option) => shell.themes[option]}
        onChange={(option) => changeSettings({ theme: option })}
      />
      <Switch checked={sound} onChange={(on) => changeSettings({ sound: on })}>
        {shell.sound}
      </Switch>
      <Switch checked={quick} onChange={(on) => changeSettings({ quick: on })}>
        {shell.quick}
      </Switch>
    </Dialog>
  );
}

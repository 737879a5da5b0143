import type { Shot, ShotResult } from '@battleship/engine';
import { useEffect, useRef } from 'preact/hooks';
import { bestResultOf } from './moves.tsx';

/** Every sound is noise through a falling filter: bright for water, deep for a blast. */
const SOUNDS = {
  miss: { filter: 'bandpass', from: 2600, to: 500, seconds: 0.45, volume: 0.35 },
  hit: { filter: 'lowpass', from: 1100, to: 80, seconds: 0.6, volume: 0.9 },
  sunk: { filter: 'lowpass', from: 800, to: 35, seconds: 1.7, volume: 1 },
} as const;

let context: AudioContext | undefined;

/** Sounds the shots that are fired while the screen is open. A salvo makes one sound. */
export function useSound(shots: readonly Shot[], isOn: boolean): void {
  const heard = useRef(shots.length);
  useEffect(() => {
    if (isOn && shots.length > heard.current) playSound(bestResultOf(shots.slice(heard.current)));
    heard.current = shots.length;
  }, [shots, isOn]);
}

function playSound(result: ShotResult): void {
  const { filter: type, from, to, seconds, volume } = SOUNDS[result];
  context ??= new AudioContext();
  void context.resume();
  const { currentTime: now, sampleRate } = context;

  const buffer = new AudioBuffer({ length: Math.ceil(seconds * sampleRate), sampleRate });
  const samples = buffer.getChannelData(0);
  for (let index = 0; index < samples.length; index++) samples[index] = Math.random() * 2 - 1;

  const noise = new AudioBufferSourceNode(context, { buffer });
  const filter = new BiquadFilterNode(context, { type });
  filter.frequency.setValueAtTime(from, now).exponentialRampToValueAtTime(to, now + seconds);
  const fade = new GainNode(context);
  fade.gain.setValueAtTime(volume, now).exponentialRampToValueAtTime(0.001, now + seconds);
  noise.connect(filter).connect(fade).connect(context.destination);
  noise.start();
}

// What the server sends, and what a game's script must offer.

import type { Moment } from "../../../viewer/static/moments.js";

/** The table at one moment. `Frame` in frames.py explains each field. */
export interface Frame<Data = unknown> {
  game: string;
  seat: number;
  language: string;
  html: string;
  data: Data;
  turn: string;
  warned: boolean;
  pause: number;
  urgent: boolean;
  moments: Moment[];
}

export type Reaction = [at: number, seat: number, sign: string];

export type Elsewhere = [key: string, started: boolean, awaited: boolean];

/** Says what the page has had. It goes back to the server with the next poll. */
export type Cursor = Record<string, string | number>;

/** `Update` in feed.py. */
export interface Update {
  cursor: Cursor;
  frames: Frame[];
  reactions: Reaction[];
  elsewhere: Elsewhere[];
  stay: number | null;
  time: number;
  scale: number;
  version: string;
}

/** What each route answers. */
export interface Answers {
  updates: Update;
  panel: { html: string };
  hint: { move: string; lines: string[] };
  command: { said: string; go: string };
  move: unknown;
  draft: unknown;
  pick: unknown;
  preset: unknown;
  react: unknown;
  back: unknown;
  resume: unknown;
}

/** A move, and the dialogs to go through before it is sent. Each may add words to it. */
export interface Choice {
  move: string;
  dialogs: string[];
}

export interface Point {
  x: number;
  y: number;
}

/** Something that can be tapped, as it was at one moment. */
export interface Control {
  node: object;
  meaning: string;
  /** The meaning of another control, whose tap would have asked for this and more. */
  partOf: string;
  /** It makes a move, sets a preset or answers a dialog. */
  decides: boolean;
  /** The id of the dialog that it is in, if any. */
  dialog: string;
  box: { left: number; right: number; top: number; bottom: number };
}

/** A game's script. `Data` is what its `script_data` puts in a frame. */
export interface Game<Data = unknown> {
  /** What the player has picked and arranged. It is kept through a reload, as JSON. */
  readonly state: object;
  /** What each `data-tap` of the game's does, given the button's value. */
  readonly taps: Record<string, (value: string) => void>;
  /** Shows the state in a frame's elements, whether or not they are on the page yet. */
  decorate(root: ParentNode, frame: Frame<Data>): void;
  /** Picks what a hinted move needs. `words` are the move's, without its seat. */
  select(words: string[]): void;
  /** Shows a move as on its way. It returns a function that undoes this. */
  sending?(words: string[]): () => void;
  /** Lets go of what a move has used. */
  sent(words: string[]): void;
}

/** How a game asks for its state to be shown. */
export interface Display {
  /** Draws the whole frame again, so that cards fly to their new places. */
  draw(): void;
  /** Shows a change at once, with no animation. */
  refresh(): void;
}

/** The default export of GAME/game.js. `saved` is the state from before a reload, or empty. */
export type GameClass = new (saved: object, display: Display) => Game;

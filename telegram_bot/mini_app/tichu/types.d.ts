/** `script_data` in controls.py. */
export interface Data {
  round: number;
  /** In rising order. `word` is the card as a move writes it. */
  hand: { word: string; key: string; rank: number; suit: number | null }[];
  /** The cards that were given in the exchange, while they can be taken back. */
  given: string[];
  /** What each selection makes. It is listed by its cards' keys, sorted. */
  combinations: Partial<Record<string, Reading[]>>;
  /** Why no further card can be given. */
  full: string;
}

/** `Reading` in combinations.py. */
export interface Reading {
  name: string;
  phoenix?: string;
  refusal?: string;
  partner?: number;
  dialogs?: string[];
}

/** `id` is that of the card's element, and `place` its index in `Data.hand`. */
export type Card = Data["hand"][number] & { id: string; place: number };

export interface Arranged {
  /** The cards' ids, from left to right. */
  order: string[];
  /** The number of each card's group, by its id. */
  groups: Record<string, number>;
  /** Which kind of sort is in use. Unlike the rest, it outlasts a round. */
  sort: number;
}

export interface State extends Arranged {
  round: number | null;
  /** The lifted cards' ids. In the exchange they are by recipient, and there may be gaps. */
  picked: (string | null)[];
  /** How many cards are to be given. It is 0 outside the exchange. */
  places: number;
  /** The last round whose result has been dismissed. */
  dismissed?: string;
}

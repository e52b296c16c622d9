/** `script_data` in controls.py. */
export interface Data {
  /** The value of each card in the purse. */
  money: number[];
  /** The words for each number of cards. */
  counted: string[];
  /** The cards that a payment begins with. */
  suggested: number[];
  /** Each amount that the purse can pay exactly, in rising order. */
  payable: number[];
  bids: { least: number; most: number; step: number };
  /** The dialogs that an offer of no cards brings. */
  empty: string[];
  /** Why a typed bid is not allowed, and a bluff's question and answer, with % for its amount. */
  said: Record<"uneven" | "low" | "high" | "bluff" | "yes", string>;
}

/** What is chosen in answer to one prompt. */
export interface State {
  prompt: string | null;
  picked: number[];
  /** A rival's seat and an animal, as a move writes them. */
  challenge: string;
  /** The bid that is being typed. */
  amount: number;
}

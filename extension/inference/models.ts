import type { Thumbnail } from "../lib/types";

/** What each model is given, and what it gives. */
export interface Models {
  /** A row of logits for each row of word pieces. */
  secondStage(rows: number[][]): number[][];
  thumbnail(address: string): Thumbnail | "rateLimit";
}

export type ModelJob = { [Name in keyof Models]: { model: Name; input: Parameters<Models[Name]>[0] } }[keyof Models];
